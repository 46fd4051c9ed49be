// A view somewhere between a whole board and one cell of it. As it goes deeper, the point that it aims at drifts from
// its place on the whole board to the middle of the view. So the board can't be lost, whatever size the view is.
import type { Point, Size } from "../game/model.ts";
import { clamp } from "../game/points.ts";
import { type Camera, fitted, toBoard } from "./camera.ts";

export interface Dive {
  /** In cells. */
  aim: Point;
  /** From 0, the whole board, to 1. */
  depth: number;
}

/** How much of the view's shorter side a cell takes at the deepest. */
const DEEPEST_CELL = 0.6;

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/** One board in one view. */
export class Diving {
  readonly #whole: Camera;
  /** How many times larger a cell is at the deepest. */
  readonly #range: number;

  constructor(readonly board: Size, readonly view: Size) {
    this.#whole = fitted(board, view);
    this.#range = Math.max(DEEPEST_CELL * Math.min(view.width, view.height) / this.#whole.cellSize, 1.5);
  }

  camera({ aim, depth }: Dive): Camera {
    const whole = this.#whole, cellSize = whole.cellSize * this.#range ** depth;
    const corner = (axis: "x" | "y", length: "width" | "height"): number =>
      between(whole[axis] + aim[axis] * whole.cellSize, this.view[length] / 2, depth) - aim[axis] * cellSize;
    return { x: corner("x", "width"), y: corner("y", "height"), cellSize };
  }

  /** Zooms by a factor, and brings what was under the pixel `from` to `to`, as far as the board's edges allow. */
  moved(dive: Dive, from: Point, to: Point, factor = 1): Dive {
    const depth = clamp(dive.depth + Math.log(factor) / Math.log(this.#range), 0, 1);
    if (depth === 0) return { aim: dive.aim, depth };
    const held = toBoard(this.camera(dive), from);
    // The camera moves in proportion to the aim, so two aims tell which one is wanted.
    const [first, second] = [0, 1].map((cell) => this.camera({ aim: { x: cell, y: cell }, depth }));
    const aimAlong = (axis: "x" | "y", length: "width" | "height"): number => {
      const corner = to[axis] - held[axis] * first.cellSize;
      return clamp((corner - first[axis]) / (second[axis] - first[axis]), 0, this.board[length]);
    };
    return { aim: { x: aimAlong("x", "width"), y: aimAlong("y", "height") }, depth };
  }
}

/** Goes to a depth. On the way down it steers for the nearest of some points, and arrives on it at the deepest. */
export function steered({ aim, depth: before }: Dive, depth: number, points: readonly Point[]): Dive {
  if (depth <= before || !points.length) return { aim, depth };
  const distance = ({ x, y }: Point): number => Math.hypot(x - aim.x, y - aim.y);
  const nearest = points.reduce((best, point) => distance(point) < distance(best) ? point : best);
  // The whole board looks the same whatever the aim, so from there it can be taken at once.
  const share = before === 0 ? 1 : (depth - before) / (1 - before);
  return { aim: { x: between(aim.x, nearest.x, share), y: between(aim.y, nearest.y, share) }, depth };
}
