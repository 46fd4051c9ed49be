import TinyQueue from "tinyqueue";
import {
  type Cell,
  cellKey,
  cellRect,
  isVertical,
  neighbour,
  type Point,
  type Rect,
  type Side,
  SIDES,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { clamp } from "../game/points.ts";
import { boundsOf } from "./fragment.ts";
import { sidesOf } from "./stroke.ts";
import { type End, endKey, facing, type Survey } from "./survey.ts";

/** Where a wire starts or stops: at a terminal, or with no side, anywhere on a cell of wire or an empty one. */
export type Anchor = Point & { side?: Side };

export const anchorKey = (anchor: Anchor): string => cellKey(anchor) + (anchor.side ?? "");

const TURN = 0.6, CROSSING = 1;
/** The fines for taking the first free cells in front of a terminal that has no wire yet. */
const WAY_OUT = [30, 10, 4, 2];
/** How far outside the box round its ends a wire goes at first. It keeps a hopeless search short. */
const DETOUR = 24;

interface Step extends End {
  cost: number;
  estimate: number;
  previous?: Step;
}

const canCross = (wire: Cell, heading: Side): boolean =>
  sidesOf(wire).length === 2 && sidesOf(wire).every((side) => isVertical(side) !== isVertical(heading));

/** The fines for taking a cell, by the axis of the terminal behind it, and the cells that are a last way out. */
function finesFor(
  survey: Survey,
  exempt: Set<string>,
): { taking: Map<string, number>; crossing: Set<string> } {
  const taking = new Map<string, number>(), crossing = new Set<string>();
  for (const terminal of survey.terminals) {
    if (survey.isConnected(terminal) || exempt.has(endKey(terminal))) continue;
    const free: Point[] = [], { side } = terminal;
    for (
      let cell = neighbour(terminal, side);
      survey.takesWire(cell) && free.length < WAY_OUT.length;
      cell = neighbour(cell, side)
    ) {
      const wire = survey.wireAt(cell);
      if (!wire) free.push(cell);
      else if (!canCross(wire, side)) break;
    }
    free.forEach((cell, i) => {
      const key = cellKey(cell) + isVertical(side);
      taking.set(key, (taking.get(key) ?? 0) + WAY_OUT[i]);
    });
    if (free.length === 1) crossing.add(cellKey(free[0]));
  }
  return { taking, crossing };
}

/**
 * The cells between one of some anchors and one of some others, both included, by the way with the fewest cells, turns
 * and crossings. It touches no other wire except to cross it, and leaves other terminals a way out where it can.
 */
export function findRoute(survey: Survey, from: Anchor[], to: Anchor[]): Point[] | undefined {
  const near = search(survey, from, to, DETOUR);
  // It is mostly an end that is walled in, and a search from there is soon over.
  return near.path ?? (near.wasConfined ? search(survey, to, from, Infinity).path : undefined);
}

function search(
  survey: Survey,
  from: Anchor[],
  to: Anchor[],
  detour: number,
): { path?: Point[]; wasConfined?: boolean } {
  const goal = boundsOf(to.map(cellRect)), reach = boundsOf([...from, ...to].map(cellRect));
  const goals = new Set(to.map(anchorKey)), endCells = new Set([...from, ...to].map(cellKey));
  const fines = finesFor(survey, new Set([...from, ...to].map(anchorKey)));
  const queue = new TinyQueue<Step>([], (a, b) => a.estimate - b.estimate);
  const seen = new Set<string>();
  let wasConfined = false;
  // A step is a cell and the side by which the wire leaves it.
  const leave = (cell: Point, side: Side, cost: number, previous?: Step): void => {
    const [across, down] = gapTo(goal, neighbour(cell, side));
    queue.push({ x: cell.x, y: cell.y, side, cost, estimate: cost + across + down, previous });
  };
  for (const anchor of from) for (const side of anchor.side ? [anchor.side] : SIDES) leave(anchor, side, 0);

  for (let step = queue.pop(); step; step = queue.pop()) {
    const { side: entry, ...cell } = facing(step), key = cellKey(cell);
    if (goals.has(key) || goals.has(key + entry)) {
      const path = [cell];
      for (let back: Step | undefined = step; back; back = back.previous) path.push({ x: back.x, y: back.y });
      return { path };
    }
    if (endCells.has(key) || seen.has(key + entry) || !survey.takesWire(cell)) continue;
    if (Math.max(...gapTo(reach, cell)) > detour) {
      wasConfined = true;
      continue;
    }
    seen.add(key + entry);
    const wire = survey.wireAt(cell);
    if (wire) {
      if (canCross(wire, entry)) leave(cell, step.side, step.cost + 1 + CROSSING, step);
      continue;
    }
    const along = fines.taking.get(key + isVertical(entry)) ?? 0,
      athwart = fines.taking.get(key + !isVertical(entry)) ?? 0;
    for (const side of SIDES) {
      // A wire that goes straight past a terminal can be crossed, but one that turns there can't.
      const fine = along + (side !== step.side ? TURN + athwart : fines.crossing.has(key) ? WAY_OUT[0] : 0);
      if (side !== entry) leave(cell, side, step.cost + 1 + fine, step);
    }
  }
  return { wasConfined };
}

/** How far a cell lies outside a rectangle, across and down. */
const gapTo = ({ x, y, width, height }: Rect, cell: Point): number[] => [
  Math.abs(cell.x - clamp(cell.x, x, x + width - 1)),
  Math.abs(cell.y - clamp(cell.y, y, y + height - 1)),
];

/** An anchor on a wire stands for every cell of that wire where a branch can start. */
export function wholeWire(survey: Survey, anchor: Anchor): Anchor[] {
  const found = new Map([[cellKey(anchor), anchor]]);
  for (const cell of anchor.side || !survey.wireAt(anchor) ? [] : found.values()) {
    for (const side of sidesOf(survey.wireAt(cell)!)) {
      const next = wireBeyond(survey, { ...cell, side });
      if (next && !found.has(cellKey(next))) found.set(cellKey(next), next);
    }
  }
  return [...found.values()];
}

/** The first cell of wire, other than a crossing, that a terminal leads to. */
export function wireBeyond(survey: Survey, end: End): Point | undefined {
  while (survey.isConnected(end)) {
    const cell = neighbour(end, end.side), wire = survey.wireAt(cell);
    if (wire?.kind !== "cross") return wire && cell;
    end = { ...cell, side: end.side };
  }
}

export function widthOfAnchor(survey: Survey, anchor: Anchor): Width | undefined {
  const wire = survey.wireAt(anchor);
  return anchor.side
    ? survey.widthAt({ ...anchor, side: anchor.side })
    : wire && terminalWidth(wire, sidesOf(wire)[0] ?? "n");
}
