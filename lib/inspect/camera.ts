import type { Point, Size } from "../game/model.ts";
import { clamp } from "../game/points.ts";

/** `x` and `y` are where the board's north-west corner is in the view. All three are in pixels. */
export interface Camera extends Point {
  cellSize: number;
}

const MIN_CELL = 0.4, MAX_CELL = 160, MAX_FITTED_CELL = 104;
/** Cells round the board, for its pins. */
const MARGIN = 1.2;

/** Pixels round a board so large that its pins' names are larger than their cells. */
const NAME_ROOM: Size = { width: 38, height: 22 };

export function fitted(board: Size, view: Size): Camera {
  const padding = Math.min(view.width, view.height) * 0.06;
  const fit = (length: "width" | "height"): number =>
    Math.min(
      (view[length] - padding) / (board[length] + 2 * MARGIN),
      (view[length] - 2 * NAME_ROOM[length]) / board[length],
    );
  const cellSize = clamp(Math.min(fit("width"), fit("height")), MIN_CELL, MAX_FITTED_CELL);
  return {
    cellSize,
    x: (view.width - board.width * cellSize) / 2,
    y: (view.height - board.height * cellSize) / 2,
  };
}

export function toBoard({ x, y, cellSize }: Camera, pixel: Point): Point {
  return { x: (pixel.x - x) / cellSize, y: (pixel.y - y) / cellSize };
}

/** Zooms by a factor, and brings what was under `from` to `to`. */
export function moved(camera: Camera, from: Point, to: Point, factor = 1): Camera {
  const held = toBoard(camera, from);
  const cellSize = clamp(camera.cellSize * factor, MIN_CELL, MAX_CELL);
  return { cellSize, x: to.x - held.x * cellSize, y: to.y - held.y * cellSize };
}
