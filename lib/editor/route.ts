import TinyQueue from "tinyqueue";
import {
  cellKey,
  isVertical,
  neighbour,
  type Point,
  samePoint,
  type Side,
  SIDES,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { drawnOver, sidesOf } from "./stroke.ts";
import { type End, facing, type Survey } from "./survey.ts";

/** Where a wire starts or stops: at a terminal, or with no side, anywhere on a cell of wire or an empty one. */
export type Anchor = Point & { side?: Side };

const TURN = 0.6, CROSSING = 1, IN_FRONT_OF_A_TERMINAL = 2;
/** How far outside the box round its ends a wire may go. It keeps a hopeless search short. */
const DETOUR = 24;

interface Step extends End {
  cost: number;
  estimate: number;
  previous?: Step;
}

/**
 * The cells from one anchor to another, both included, by the way with the fewest cells, turns and crossings.
 * It touches no other wire except to cross it.
 */
export function findRoute(survey: Survey, from: Anchor, to: Anchor): Point[] | undefined {
  const isInReach = (cell: Point): boolean =>
    (["x", "y"] as const).every((axis) =>
      cell[axis] >= Math.min(from[axis], to[axis]) - DETOUR &&
      cell[axis] <= Math.max(from[axis], to[axis]) + DETOUR
    );
  const queue = new TinyQueue<Step>([], (a, b) => a.estimate - b.estimate);
  const seen = new Set<string>();
  // A step is a cell and the side by which the wire leaves it.
  const leave = (cell: Point, side: Side, cost: number, previous?: Step): void => {
    const next = neighbour(cell, side);
    queue.push({
      x: cell.x,
      y: cell.y,
      side,
      cost,
      estimate: cost + Math.abs(to.x - next.x) + Math.abs(to.y - next.y),
      previous,
    });
  };
  for (const side of from.side ? [from.side] : SIDES) leave(from, side, 0);

  for (let step = queue.pop(); step; step = queue.pop()) {
    const { side: entry, ...cell } = facing(step), key = cellKey(cell) + entry;
    if (samePoint(cell, to) && (to.side ?? entry) === entry) {
      const path = [cell];
      for (let back: Step | undefined = step; back; back = back.previous) path.push({ x: back.x, y: back.y });
      return path.reverse();
    }
    if (
      seen.has(key) || !survey.takesWire(cell) || !isInReach(cell) || samePoint(cell, from) ||
      samePoint(cell, to)
    ) continue;
    seen.add(key);
    const wire = survey.wireAt(cell), sides = wire && sidesOf(wire);
    if (sides) {
      const canCross = sides.length === 2 && sides.every((side) => isVertical(side) !== isVertical(entry));
      if (canCross) leave(cell, step.side, step.cost + 1 + CROSSING, step);
      continue;
    }
    for (const side of SIDES) {
      // Passing a terminal does no harm, but turning in front of it walls it in.
      const turns = side !== step.side;
      const blocks = turns &&
        SIDES.some((other) =>
          other !== side && other !== entry && survey.widthAt(facing({ ...cell, side: other }))
        );
      if (side !== entry) {
        leave(cell, side, step.cost + 1 + (turns ? TURN : 0) + (blocks ? IN_FRONT_OF_A_TERMINAL : 0), step);
      }
    }
  }
}

/** Draws a route into the survey's own cells, which the caller has copied. */
export function layRoute(survey: Survey, path: Point[], width: Width): void {
  path.forEach((cell, i) => {
    if (!survey.takesWire(cell)) return;
    const sides = [path[i - 1], path[i + 1]].flatMap((next) =>
      next && SIDES.find((side) => samePoint(neighbour(cell, side), next)) || []
    );
    survey.cells[cellKey(cell)] = drawnOver(survey.wireAt(cell), sides, width);
  });
}

export function widthOfAnchor(survey: Survey, anchor: Anchor): Width | undefined {
  const wire = survey.wireAt(anchor);
  return anchor.side
    ? survey.widthAt({ ...anchor, side: anchor.side })
    : wire && terminalWidth(wire, sidesOf(wire)[0] ?? "n");
}
