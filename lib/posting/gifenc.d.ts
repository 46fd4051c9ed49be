// The part of gifenc that we use. It comes with no types.
export type Palette = number[][];

export interface FrameOptions {
  palette?: Palette;
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
  repeat: number;
}

export interface Encoder {
  writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
  bytesView(): Uint8Array;
}

export function GIFEncoder(): Encoder;
export function quantize(rgba: Uint8Array, maxColours: number): Palette;
export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
