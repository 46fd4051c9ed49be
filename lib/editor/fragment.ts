import {
  cellKey,
  cellRect,
  contains,
  type Design,
  fitsOnBoard,
  overlaps,
  parseCellKey,
  type Placement,
  type Point,
  type Rect,
  type Size,
} from "../game/model.ts";
import { UPRIGHT } from "../game/orientation.ts";
import { clamp } from "../game/points.ts";
import {
  type CellChanges,
  type EditContext,
  haveSameTerminals,
  placementAt,
  rectOf,
  Refusal,
  wireAt,
  withCells,
} from "./edit.ts";

/** Some of what is on a board. Placements are told apart by identity. */
export interface Selection {
  cells: readonly string[];
  placements: readonly Placement[];
}

/** Wires and parts off any board, held by their north-west corner. It has no pins. */
export type Fragment = Design;

export const NOTHING: Selection = { cells: [], placements: [] };
export const isEmpty = (selection: Selection): boolean =>
  !selection.cells.length && !selection.placements.length;

export const everythingOn = ({ cells, placements }: Design): Selection => ({
  cells: Object.keys(cells),
  placements,
});

export function selectionAt(design: Design, cell: Point, context: EditContext): Selection {
  const placement = placementAt(design, cell, context);
  if (placement) return { cells: [], placements: [placement] };
  return wireAt(design, cell) ? { cells: [cellKey(cell)], placements: [] } : NOTHING;
}

export function selectionIn(design: Design, box: Rect, context: EditContext): Selection {
  return {
    cells: Object.keys(design.cells).filter((key) => contains(box, parseCellKey(key))),
    placements: design.placements.filter((placement) => overlaps(box, rectOf(placement, context))),
  };
}

export function rectsOf({ cells, placements }: Selection, context: EditContext): Rect[] {
  return [
    ...cells.map((key) => cellRect(parseCellKey(key))),
    ...placements.map((thing) => rectOf(thing, context)),
  ];
}

export function boundsOf(rects: Rect[]): Rect {
  return rects.reduce((a, b) => {
    const x = Math.min(a.x, b.x), y = Math.min(a.y, b.y);
    return {
      x,
      y,
      width: Math.max(a.x + a.width, b.x + b.width) - x,
      height: Math.max(a.y + a.height, b.y + b.height) - y,
    };
  });
}

/** The wires and parts of a board, moved. */
export function shifted(
  { cells, placements }: Pick<Design, "cells" | "placements">,
  by: Point,
): Pick<Design, "cells" | "placements"> {
  if (by.x === 0 && by.y === 0) return { cells, placements };
  const move = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  return {
    cells: Object.fromEntries(
      Object.entries(cells).map(([key, cell]) => [cellKey(move(parseCellKey(key))), cell]),
    ),
    placements: placements.map((placement) => ({ ...placement, ...move(placement) })),
  };
}

export function fragmentOf(design: Design, selection: Selection, context: EditContext): Fragment {
  const { x, y, width, height } = boundsOf(rectsOf(selection, context));
  const cells = Object.fromEntries(selection.cells.map((key) => [key, design.cells[key]]));
  return {
    width,
    height,
    pins: [],
    ...shifted({ cells, placements: [...selection.placements] }, { x: -x, y: -y }),
  };
}

export function fragmentOfPart(componentId: string, context: EditContext): Fragment {
  const placement = { componentId, x: 0, y: 0, ...UPRIGHT };
  const { width, height } = rectOf(placement, context);
  return { width, height, cells: {}, placements: [placement], pins: [] };
}

export function without(design: Design, selection: Selection): Design {
  const cleared = withCells(design, new Map(selection.cells.map((key) => [key, undefined])));
  if (!selection.placements.length) return cleared;
  const gone = new Set(selection.placements);
  return { ...cleared, placements: design.placements.filter((placement) => !gone.has(placement)) };
}

/** The nearest corner at which something of this size is wholly on the board, if it fits at all. */
export function nudgedOnto(board: Size, size: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, board.width - size.width), y: clamp(y, 0, board.height - size.height) };
}

function cellsInBoth(a: Rect, b: Rect): Point[] {
  const right = Math.min(a.x + a.width, b.x + b.width), bottom = Math.min(a.y + a.height, b.y + b.height);
  const cells: Point[] = [];
  for (let y = Math.max(a.y, b.y); y < bottom; y++) {
    for (let x = Math.max(a.x, b.x); x < right; x++) cells.push({ x, y });
  }
  return cells;
}

export interface Stamped {
  design: Design;
  selection: Selection;
  /** Where connections change that weren't asked for, such as where it replaced other wire. */
  loose: Rect[];
}

/** Puts a fragment down. It never covers a part, and covers wire only if `overWires`. */
export function stamp(
  design: Design,
  fragment: Fragment,
  at: Point,
  context: EditContext,
  overWires: boolean,
): Stamped | Refusal {
  const bounds = { ...at, width: fragment.width, height: fragment.height };
  if (!fitsOnBoard(design, bounds)) return new Refusal("off-board", [bounds]);
  const { cells, placements } = shifted(fragment, at);
  const selection = {
    cells: Object.keys(cells),
    placements: placements.map((placement) => ({ ...placement })),
  };

  // Which cells of its bounds the fragment fills, row by row.
  const isFilled = new Uint8Array(bounds.width * bounds.height);
  const indexOf = ({ x, y }: Point): number => (y - at.y) * bounds.width + x - at.x;
  const wiresUnder: string[] = [];
  for (const cell of rectsOf(selection, context).flatMap((rect) => cellsInBoth(rect, bounds))) {
    isFilled[indexOf(cell)] = 1;
    if (wireAt(design, cell)) wiresUnder.push(cellKey(cell));
  }
  const isCovered = (rect: Rect): boolean =>
    cellsInBoth(rect, bounds).some((cell) => isFilled[indexOf(cell)]);
  const inTheWay = rectsOf({ cells: overWires ? [] : wiresUnder, placements: design.placements }, context)
    .filter(isCovered);
  if (inTheWay.length) return new Refusal("in-the-way", inTheWay);

  const changes: CellChanges = new Map([
    ...wiresUnder.map((key) => [key, undefined] as const),
    ...Object.entries(cells),
  ]);
  return {
    design: { ...withCells(design, changes), placements: [...design.placements, ...selection.placements] },
    selection,
    loose: wiresUnder.filter((key) => !cells[key] || !haveSameTerminals(design.cells[key], cells[key])).map((
      key,
    ) => cellRect(parseCellKey(key))),
  };
}
