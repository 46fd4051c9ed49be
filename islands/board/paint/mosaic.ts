// A view with too much in it to draw thing by thing is drawn as one image, with a pixel for each cell.
import { CELL } from "../strokes.ts";
import { channelsOf, mixed } from "./colours.ts";
import { boxOn, type Easel } from "./easel.ts";
import type { Scene } from "./scene.ts";
import { colourOfLevel } from "./wires.ts";

export function paintMosaic(easel: Easel, scene: Scene, board: { width: number; height: number }): void {
  const { context, colours } = easel, { width, height } = board;
  const image = new ImageData(width, height), pixels = new Uint32Array(image.data.buffer);
  const pixelOf = (colour: string): number =>
    new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer)[0];
  const cellAt = (units: number): number => Math.floor(units / CELL);
  /** Fills the cells that a rectangle reaches into. */
  const fill = (pixel: number, left: number, top: number, right: number, bottom: number): void => {
    for (let y = cellAt(top); y * CELL < bottom; y++) {
      for (let x = cellAt(left); x * CELL < right; x++) pixels[y * width + x] = pixel;
    }
  };

  const glass = pixelOf(mixed(colours.surface, colours.edge, 0.15)), chip = pixelOf(colours.chip);
  for (const { x, y, width, height, isOpen, depth } of scene.cases) {
    if (!isOpen || depth === 0) fill(isOpen ? glass : chip, x, y, x + width, y + height);
  }
  for (const { level, strokes } of scene.bundles) {
    const pixel = pixelOf(mixed(colourOfLevel(colours, level), colours.surface, 0.35));
    for (let i = 0; i < strokes.length; i += 4) {
      fill(pixel, strokes[i], strokes[i + 1], strokes[i + 2], strokes[i + 3]);
    }
  }
  const dark = pixelOf(colours.edge), lit = pixelOf(colours.high);
  for (const { x, y, isEnergised } of scene.relays) fill(isEnergised ? lit : dark, x, y, x, y);
  for (const { x, y } of scene.ones) fill(lit, x, y, x, y);

  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  const box = boxOn(easel, { x: 0, y: 0, width: width * CELL, height: height * CELL });
  context.imageSmoothingEnabled = box.width < 2 * width;
  context.drawImage(canvas, box.x, box.y, box.width, box.height);
}
