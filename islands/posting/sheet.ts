import type { Point } from "../../lib/game/model.ts";
import type { Pixels } from "../../lib/posting/gif.ts";
import { type Theme, tokensOf } from "../board/tokens.ts";

export type Context = OffscreenCanvasRenderingContext2D;

export interface Lettering {
  size: number;
  /** These two are the names of design tokens. */
  colour: string;
  face: "sans" | "serif" | "mono";
  isBold?: boolean;
  align?: CanvasTextAlign;
  /** Longer words are set smaller, and then cut short. */
  room?: number;
}

const SMALLEST_SHARE = 0.6;
/** Characters that are not seen, or that would turn the words round. */
const UNSEEN = /[\p{Cc}\p{Bidi_Control}]/gu;
const MAX_CHARACTERS = 200;

/** A canvas filled with a theme's page colour, to write on in the theme's colours and faces. */
export class Sheet {
  readonly context: Context;
  readonly #tokens: Map<string, string>;

  constructor(readonly width: number, readonly height: number, readonly theme: Theme) {
    this.context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
    this.#tokens = tokensOf(theme);
    this.fill("page", 0, 0, width, height);
  }

  fill(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    this.context.fillStyle = this.#tokens.get(colour)!;
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  widthOf(words: string, { size, face, isBold }: Lettering): number {
    this.context.font = `${isBold ? 700 : 400} ${size}px ${this.#tokens.get(face)}`;
    return this.context.measureText(words).width;
  }

  /** `at` is on the baseline. Gives the width that the words took. */
  write(words: string, at: Point, lettering: Lettering): number {
    const { room = Infinity, align = "left", colour } = lettering;
    const characters = [...words.replace(UNSEEN, "")].slice(0, MAX_CHARACTERS);
    let line = characters.join("");
    const share = Math.min(1, Math.max(SMALLEST_SHARE, room / this.widthOf(line, lettering)));
    const fitted = { ...lettering, size: Math.floor(lettering.size * share) };
    while (this.widthOf(line, fitted) > room && characters.pop()) line = `${characters.join("")}…`;
    this.context.fillStyle = this.#tokens.get(colour)!;
    this.context.textAlign = align;
    this.context.fillText(line, at.x, at.y);
    return this.context.measureText(line).width;
  }

  /** A mark on a brass plate, whose east end is at `at`. Gives the plate's width. */
  badge(words: string, at: Point, size: number): number {
    const lettering: Lettering = { size, face: "sans", isBold: true, colour: "on-brass" };
    const padding = 0.7 * size, width = this.widthOf(words, lettering) + 2 * padding;
    this.fill("brass", at.x - width, at.y - 1.15 * size, width, 1.6 * size, 0.8 * size);
    this.write(words, { x: at.x - width + padding, y: at.y }, lettering);
    return width;
  }

  pixels(): Pixels {
    return new Uint32Array(this.context.getImageData(0, 0, this.width, this.height).data.buffer);
  }

  png(): Promise<Blob> {
    return this.context.canvas.convertToBlob();
  }
}
