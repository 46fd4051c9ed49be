import { type Point, samePoint } from "../game/model.ts";
import { cellUnder } from "../game/points.ts";

/** The cells that a straight line enters after the one it starts in, each beside the last. */
export function cellsAlong(from: Point, to: Point): Point[] {
  const cells: Point[] = [];
  const end = cellUnder(to);
  const distanceToLeave = (axis: "x" | "y", cell: Point): number =>
    cell[axis] === end[axis]
      ? Infinity
      : (cell[axis] + (end[axis] > cell[axis] ? 1 : 0) - from[axis]) / (to[axis] - from[axis]);
  for (let cell = cellUnder(from); !samePoint(cell, end);) {
    const axis = distanceToLeave("x", cell) <= distanceToLeave("y", cell) ? "x" : "y";
    cell = { ...cell, [axis]: cell[axis] + Math.sign(end[axis] - cell[axis]) };
    cells.push(cell);
  }
  return cells;
}
