import {
  type Cell,
  cellKey,
  contains,
  type Design,
  type Placement,
  type Point,
  type Rect,
} from "../game/model.ts";
import { footprint } from "../game/orientation.ts";
import { type OutlineLookup, outlineOf } from "../game/primitives.ts";

/** What an edit needs to know beside the board. */
export interface Bench {
  parts: OutlineLookup;
  maxSide: number;
}

export type RefusalCode =
  | "in-the-way"
  | "off-board"
  | "bus-meets-single"
  | "no-room-for-pins"
  | "size-limit"
  | "no-route"
  | "would-join"
  | "pin-name"
  | "too-many-bits";

/** Why an edit was not made, and the places to point at. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly at: Rect[] = [],
  ) {}
}

/** A missing part takes one cell, so that it can still be seen and removed. */
export function rectOf(placement: Placement, { parts }: Bench): Rect {
  return footprint(placement, outlineOf(placement.componentId, parts) ?? { width: 1, height: 1 });
}

export function placementAt(design: Design, cell: Point, bench: Bench): Placement | undefined {
  return design.placements.findLast((placement) => contains(rectOf(placement, bench), cell));
}

export const wireAt = (design: Design, cell: Point): Cell | undefined => design.cells[cellKey(cell)];

export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const isBlankBoard = (design: Design): boolean =>
  !design.placements.length && !Object.keys(design.cells).length;

/** The last change of cells, which spares its preview a comparison of the whole board. */
let latest: { before: Design["cells"]; after: Design["cells"]; keys: string[] } | undefined;

/** The same board if nothing changes. An undefined cell is emptied. */
export function withCells(design: Design, changes: ReadonlyMap<string, Cell | undefined>): Design {
  if ([...changes].every(([key, cell]) => design.cells[key] === cell)) return design;
  // On thousands of keys a loop is faster than a spread, and a stroke comes here at every move.
  const cells: Design["cells"] = {};
  for (const key in design.cells) cells[key] = design.cells[key];
  for (const [key, cell] of changes) {
    if (cell) cells[key] = cell;
    else delete cells[key];
  }
  latest = { before: design.cells, after: cells, keys: [...changes.keys()] };
  return { ...design, cells };
}

/** The cells in which `after` differs from `before`, in the form that `withCells` takes. */
export function changedCells(before: Design, after: Design): Map<string, Cell | undefined> {
  const changes = new Map<string, Cell | undefined>();
  if (before.cells === after.cells) return changes;
  if (latest?.before === before.cells && latest.after === after.cells) {
    for (const key of latest.keys) {
      if (before.cells[key] !== after.cells[key]) changes.set(key, after.cells[key]);
    }
    return changes;
  }
  for (const key of Object.keys(before.cells)) if (!after.cells[key]) changes.set(key, undefined);
  for (const key of Object.keys(after.cells)) {
    if (before.cells[key] !== after.cells[key]) changes.set(key, after.cells[key]);
  }
  return changes;
}
