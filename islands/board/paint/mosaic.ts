// A view with too much in it to draw thing by thing is drawn as one image, with a pixel for each cell.
import { area, type Size } from "../../../lib/game/model.ts";
import { CELL } from "../strokes.ts";
import type { Scene } from "./scene.ts";

export const TILES = [
  "empty",
  "glass",
  "chip",
  "relay",
  "lit",
  "z",
  "unpowered",
  "low",
  "high",
  "short",
] as const;
export type Tile = typeof TILES[number];

/** For each cell, row by row, its place in `TILES`. */
export function mosaicOf(scene: Scene, board: Size): Uint8Array {
  const mosaic = new Uint8Array(area(board));
  /** Fills the cells that a rectangle reaches into. */
  const fill = (tile: Tile, left: number, top: number, right: number, bottom: number): void => {
    const number = TILES.indexOf(tile);
    for (let y = Math.floor(top / CELL); y * CELL < bottom; y++) {
      for (let x = Math.floor(left / CELL); x * CELL < right; x++) mosaic[y * board.width + x] = number;
    }
  };
  for (const { x, y, width, height, isOpen, depth } of scene.cases) {
    if (!isOpen || depth === 0) fill(isOpen ? "glass" : "chip", x, y, x + width, y + height);
  }
  for (const { level, strokes } of scene.bundles) {
    for (let i = 0; i < strokes.length; i += 4) {
      fill(level, strokes[i], strokes[i + 1], strokes[i + 2], strokes[i + 3]);
    }
  }
  for (const { x, y, isEnergised } of scene.relays) fill(isEnergised ? "lit" : "relay", x, y, x, y);
  for (const { x, y } of scene.ones) fill("lit", x, y, x, y);
  return mosaic;
}
