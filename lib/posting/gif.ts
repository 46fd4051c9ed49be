// A looping GIF, written a frame at a time. Most of a board stands still, so each frame after the first holds only
// the pixels that changed, and is transparent elsewhere.
// @ts-types="./gifenc.d.ts"
import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Size } from "../game/model.ts";

/** One word of red, green, blue and alpha for each pixel, as a canvas gives them. */
export type Pixels = Uint32Array;

const COLOURS = 255, UNCHANGED = 255;
const KEEP_LAST_FRAME = 1, FOR_EVER = 0;
/** Of a sample's pixels, one in this many has a say in the palette. */
const SAMPLING = 7;

const bytesOf = (pixels: Pixels): Uint8Array => new Uint8Array(pixels.buffer);

function paletteOf(samples: Pixels[]): Palette {
  const each = Math.floor(samples[0].length / SAMPLING), chosen = new Uint32Array(each * samples.length);
  samples.forEach((pixels, sample) => {
    for (let i = 0; i < each; i++) chosen[sample * each + i] = pixels[i * SAMPLING];
  });
  return quantize(bytesOf(chosen), COLOURS);
}

export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #palette: Palette;
  readonly #changedAt: Uint32Array;
  #shown?: Pixels;

  /** The samples are frames that between them have the colours of all the others. */
  constructor(readonly size: Size, samples: Pixels[]) {
    this.#palette = paletteOf(samples);
    this.#changedAt = new Uint32Array(size.width * size.height);
  }

  get byteLength(): number {
    return this.#encoder.bytesView().length;
  }

  add(pixels: Pixels, milliseconds: number): void {
    const shown = this.#shown;
    const indices = shown ? this.#changes(shown, pixels) : applyPalette(bytesOf(pixels), this.#palette);
    this.#encoder.writeFrame(indices, this.size.width, this.size.height, {
      palette: shown ? undefined : this.#fullPalette(),
      delay: milliseconds,
      transparent: shown !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
      repeat: FOR_EVER,
    });
    this.#shown = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  /** A file's palette is only as long as it is given, and `UNCHANGED` has to be in it. */
  #fullPalette(): Palette {
    return Array.from({ length: UNCHANGED + 1 }, (_, i) => this.#palette[i] ?? [0, 0, 0]);
  }

  #changes(before: Pixels, after: Pixels): Uint8Array {
    let count = 0;
    for (let i = 0; i < after.length; i++) if (after[i] !== before[i]) this.#changedAt[count++] = i;
    const changedAt = this.#changedAt.subarray(0, count);
    const colours = applyPalette(bytesOf(changedAt.map((at) => after[at])), this.#palette);
    const indices = new Uint8Array(after.length).fill(UNCHANGED);
    for (let i = 0; i < count; i++) indices[changedAt[i]] = colours[i];
    return indices;
  }
}
