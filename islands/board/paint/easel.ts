import type { Point, Rect } from "../../../lib/game/model.ts";
import type { Colours } from "./colours.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas with no transform, so that edges can fall on its pixels, and where the board lies on it. */
export interface Easel {
  context: Context;
  colours: Colours;
  /** The board's north-west corner, in the canvas's pixels. */
  origin: Point;
  /** The canvas's pixels in one of the board's units. */
  scale: number;
  /** The canvas's pixels in one of the view's. */
  density: number;
  /** The view's pixels in a cell. */
  cellSize: number;
  /** What is in view, in the board's units. */
  window: Rect;
}

export const pointOn = ({ origin, scale }: Easel, { x, y }: Point): Point => ({
  x: origin.x + x * scale,
  y: origin.y + y * scale,
});

/** A rectangle of the board, to the nearest pixels. */
export function boxOn({ origin, scale }: Easel, rect: Rect): Rect {
  const x = Math.round(origin.x + rect.x * scale), y = Math.round(origin.y + rect.y * scale);
  return {
    x,
    y,
    width: Math.max(1, Math.round(origin.x + (rect.x + rect.width) * scale) - x),
    height: Math.max(1, Math.round(origin.y + (rect.y + rect.height) * scale) - y),
  };
}

export function fillBox({ context }: Easel, { x, y, width, height }: Rect, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** A line just inside a box. */
export function frameBox(
  { context }: Easel,
  { x, y, width, height }: Rect,
  colour: string,
  weight: number,
): void {
  const line = Math.max(1, Math.round(weight));
  context.fillStyle = colour;
  context.fillRect(x, y, width, line);
  context.fillRect(x, y + height - line, width, line);
  context.fillRect(x, y, line, height);
  context.fillRect(x + width - line, y, line, height);
}

/** A rounded plate with a rim. */
export function plate(
  { context }: Easel,
  box: Rect,
  radius: number,
  fill: string,
  rim: string,
  weight: number,
): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = rim;
  context.lineWidth = weight;
  context.stroke();
}

export const boxAbout = ({ x, y }: Point, width: number, height = width): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Centred on a point. Sizes are whole pixels, as each new size of letter costs the browser dear. */
export function write(
  { context, colours }: Easel,
  words: string,
  at: Point,
  size: number,
  colour: string,
): void {
  context.font = `700 ${Math.floor(size)}px ${colours.font}`;
  context.fillStyle = colour;
  context.fillText(words, at.x, at.y);
}
