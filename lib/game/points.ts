// A point on a board is measured in cells, and may lie anywhere within one.
import type { Point } from "./model.ts";

export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
export const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
