// Inserting and removing whole rows and columns.
import {
  type BorderPin,
  cellInside,
  cellKey,
  type Design,
  isVertical,
  parseCellKey,
  type Point,
  type Rect,
  sameSlot,
  type Side,
} from "../game/model.ts";
import { slotsNear } from "./border.ts";
import { type EditContext, rectOf, Refusal } from "./edit.ts";
import { makeWire } from "./stroke.ts";
import { type End, facing, Survey } from "./survey.ts";

export interface Line {
  kind: "row" | "column";
  index: number;
}

/** For each kind of line: the coordinate that numbers it, and the sides that lead across it and along it. */
const AXES = {
  row: { at: "y", count: "height", length: "width", before: "n", after: "s", along: ["w", "e"] },
  column: { at: "x", count: "width", length: "height", before: "w", after: "e", along: ["n", "s"] },
} as const;

export function rectOfLine({ width, height }: Design, { kind, index }: Line): Rect {
  return kind === "row" ? { x: 0, y: index, width, height: 1 } : { x: index, y: 0, width: 1, height };
}

const cellsOf = (design: Design, { kind, index }: Line): Point[] =>
  Array.from(
    { length: design[AXES[kind].length] },
    (_, i) => kind === "row" ? { x: i, y: index } : { x: index, y: i },
  );

const isAtEndOf = (pin: BorderPin, { kind }: Line): boolean => isVertical(pin.side) === (kind === "column");

/** Moves all that lies from a line onwards by one cell, and for a removal drops the line's own wires. */
function shiftedFrom(design: Design, line: Line, by: 1 | -1): Design {
  const { at, count } = AXES[line.kind], first = by > 0 ? line.index : line.index + 1;
  const moved = <T extends Point>(thing: T): T =>
    thing[at] >= first ? { ...thing, [at]: thing[at] + by } : thing;
  const cells = Object.entries(design.cells).flatMap(([key, cell]) => {
    const point = parseCellKey(key);
    return by < 0 && point[at] === line.index
      ? []
      : [[point[at] >= first ? cellKey(moved(point)) : key, cell]];
  });
  return {
    ...design,
    [count]: design[count] + by,
    cells: Object.fromEntries(cells),
    placements: design.placements.map(moved),
    pins: design.pins.map((pin) =>
      isAtEndOf(pin, line) && pin.index >= first ? { ...pin, index: pin.index + by } : pin
    ),
  };
}

/** Adds a line before the one at `index`, with wire across it wherever things were connected. */
export function insertLine(design: Design, line: Line, context: EditContext): Design | Refusal {
  const { at, count, before, after } = AXES[line.kind];
  if (design[count] >= context.maxSide) return new Refusal("size-limit");
  const cut = design.placements.map((placement) => rectOf(placement, context))
    .filter((rect) => rect[at] < line.index && rect[at] + rect[count] > line.index);
  if (cut.length) return new Refusal("in-the-way", cut);
  const survey = new Survey(design, context), grown = shiftedFrom(design, line, 1);
  for (const cell of cellsOf(design, line)) {
    const end = { ...cell, side: before };
    if (survey.isConnected(end)) grown.cells[cellKey(cell)] = makeWire([before, after], survey.widthAt(end)!);
  }
  return grown;
}

/** Takes a line out, whatever wire is in it, and closes the gap. Pins at its ends go to the nearest slots that touch nothing. */
export function removeLine(design: Design, line: Line, context: EditContext): Design | Refusal {
  const { at, count } = AXES[line.kind];
  if (design[count] <= 1) return new Refusal("size-limit");
  const inTheWay = design.placements.map((placement) => rectOf(placement, context))
    .filter((rect) => rect[at] <= line.index && rect[at] + rect[count] > line.index);
  if (inTheWay.length) return new Refusal("in-the-way", inTheWay);

  const shrunk = shiftedFrom(design, line, -1);
  const isHomeless = design.pins.map((pin) => isAtEndOf(pin, line) && pin.index === line.index);
  if (!isHomeless.includes(true)) return shrunk;
  const survey = new Survey({ ...shrunk, pins: [] }, context),
    taken = shrunk.pins.filter((_, i) => !isHomeless[i]);
  for (const [i, pin] of design.pins.entries()) {
    if (!isHomeless[i]) continue;
    const free = slotsNear(shrunk, cellInside(shrunk, pin)).filter((slot) =>
      !taken.some((other) => sameSlot(other, slot))
    );
    const slot = free.find((slot) => !survey.widthAt({ ...cellInside(shrunk, slot), side: slot.side }));
    if (!slot) return new Refusal("no-room-for-pins");
    shrunk.pins[i] = { ...pin, ...slot };
    taken.push(shrunk.pins[i]);
  }
  return shrunk;
}

/** The cells of a line where taking it out would cut a connection or make one. */
export function changesByRemoving(survey: Survey, line: Line): Point[] {
  const { before, after, along } = AXES[line.kind];
  return cellsOf(survey.design, line).filter((cell) => {
    const end = (side: Side): End => ({ ...cell, side });
    if (along.some((side) => survey.isConnected(end(side)))) return true;
    const wouldMeet = survey.widthAt(facing(end(before))) && survey.widthAt(facing(end(after)));
    return wouldMeet && !(survey.isConnected(end(before)) && survey.isConnected(end(after)));
  });
}

function linesOf(design: Design): Line[] {
  return (["row", "column"] as const).flatMap((kind) =>
    Array.from({ length: design[AXES[kind].count] }, (_, index) => ({ kind, index }))
  );
}

function isSpare(survey: Survey, line: Line): boolean {
  return survey.design[AXES[line.kind].count] > 1 &&
    cellsOf(survey.design, line).every((cell) => survey.takesWire(cell)) &&
    changesByRemoving(survey, line).length === 0;
}

/** The lines that can each go without changing the circuit. */
export function spareLines(design: Design, context: EditContext): Line[] {
  if (Math.max(design.width, design.height) > context.maxSide) return [];
  const survey = new Survey(design, context);
  const hasPin = (line: Line): boolean =>
    design.pins.some((pin) => isAtEndOf(pin, line) && pin.index === line.index);
  return linesOf(design).filter((line) =>
    isSpare(survey, line) && !(hasPin(line) && removeLine(design, line, context) instanceof Refusal)
  );
}

/** Removes spare lines until none is left. Each is looked at afresh, as two things may need one line between them. */
export function trim(design: Design, context: EditContext): Design {
  const trimmed = spareLines(design, context).reduceRight((board, line) => {
    const shrunk = isSpare(new Survey(board, context), line) ? removeLine(board, line, context) : board;
    return shrunk instanceof Refusal ? board : shrunk;
  }, design);
  return trimmed === design ? design : trim(trimmed, context);
}
