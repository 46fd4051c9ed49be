import { MAX_SIDE } from "./limits.ts";
import {
  type BorderPin,
  cellInside,
  cellOutside,
  cellRect,
  type Design,
  fitsOnBoard,
  isOnBoard,
  type Outline,
  parseCellKey,
  pinWidth,
  type Placement,
  type Point,
  type Rect,
  type Side,
  sideLength,
  SIDES,
  type Size,
  type Width,
} from "./model.ts";
import { footprint, type Terminal, terminals } from "./orientation.ts";
import { type OutlineLookup, outlineOf } from "./primitives.ts";
import type { Problem } from "./problem.ts";
import { UnionFind } from "./union-find.ts";

/** A wire cell, or one axis of a crossing. */
export interface Segment extends Point {
  sides: readonly Side[];
  crossing: boolean;
  conductor: number;
}

export interface PlacedTerminal extends Terminal {
  conductor: number;
}

export interface Placed {
  placement: Placement;
  outline: Outline;
  rect: Rect;
  terminals: PlacedTerminal[];
}

/**
 * What touches what on one board, without looking inside its parts. A conductor is a group of touching
 * wires and terminals: one net, or eight for a bus. Whatever is malformed is left out and listed, so that
 * the rest of an unfinished board can still run.
 */
export interface Wiring {
  problems: Problem[];
  conductorWidths: Width[];
  segments: Segment[];
  placed: Placed[];
  pins: { pin: BorderPin; conductor: number }[];
}

const MAX_PROBLEMS = 50;
const NORTH_SOUTH: readonly Side[] = ["n", "s"];
const EAST_WEST: readonly Side[] = ["e", "w"];
const SIDES_BY_BITS = Array.from({ length: 16 }, (_, bits) => SIDES.filter((_, i) => bits >> i & 1));

export function sizeProblem({ width, height }: Size, limit: number): Problem | undefined {
  if (width < 1 || height < 1) return { code: "bad-size" };
  if (width > limit || height > limit) return { code: "too-large", limit };
}

export function wire(design: Design, parts: OutlineLookup): Wiring {
  const problem = sizeProblem(design, MAX_SIDE.any);
  if (problem) return { problems: [problem], conductorWidths: [], segments: [], placed: [], pins: [] };

  const board = new Contacts(design);
  const placed = design.placements.flatMap((placement) => wirePlacement(board, placement, parts) ?? []);
  const segments = wireCells(board, design);
  const pins = wirePins(board, design);

  const { groupOf, count } = board.joined.groups();
  const conductorWidths = new Array<Width>(count);
  groupOf.forEach((conductor, piece) => conductorWidths[conductor] = board.widths[piece]);
  for (const pieces of [segments, pins, ...placed.map((thing) => thing.terminals)]) {
    for (const piece of pieces) piece.conductor = groupOf[piece.conductor];
  }
  return { problems: board.problems, conductorWidths, segments, placed, pins };
}

/** Collects pieces of metal, and joins those that meet at the edge of a cell. */
class Contacts {
  readonly problems: Problem[] = [];
  readonly joined = new UnionFind();
  readonly widths: Width[] = [];
  readonly #taken: Uint8Array;
  /** For the north and west edge of each cell: the first piece to reach it, plus 1. */
  readonly #edges: Int32Array;

  constructor(readonly size: Size) {
    this.#taken = new Uint8Array(size.width * size.height);
    this.#edges = new Int32Array((size.width + 1) * (size.height + 1) * 2);
  }

  report(problem: Problem): undefined {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push(problem);
  }

  take(x: number, y: number): boolean {
    const cell = y * this.size.width + x;
    if (this.#taken[cell]) {
      this.report({ code: "overlap", at: cellRect({ x, y }) });
      return false;
    }
    this.#taken[cell] = 1;
    return true;
  }

  addPiece(cell: Point, sides: readonly Side[], width: Width): number {
    const piece = this.joined.add();
    this.widths.push(width);
    for (const side of sides) {
      const x = side === "e" ? cell.x + 1 : cell.x;
      const y = side === "s" ? cell.y + 1 : cell.y;
      const edge = (y * (this.size.width + 1) + x) * 2 + (side === "e" || side === "w" ? 1 : 0);
      const facing = this.#edges[edge] - 1;
      if (facing < 0) this.#edges[edge] = piece + 1;
      else if (this.widths[facing] === width) this.joined.join(facing, piece);
      else this.report({ code: "bus-meets-single", at: cellRect(cell) });
    }
    return piece;
  }
}

function wirePlacement(board: Contacts, placement: Placement, parts: OutlineLookup): Placed | undefined {
  const outline = outlineOf(placement.componentId, parts);
  if (!outline) {
    return board.report({ code: "missing-part", part: placement.componentId, at: cellRect(placement) });
  }
  const rect = footprint(placement, outline);
  if (!fitsOnBoard(board.size, rect)) return board.report({ code: "off-board", at: rect });
  if (rect.width < 1 || rect.height < 1 || !outline.pins.every((pin) => isOnBorder(outline, pin))) {
    return board.report({ code: "malformed-part", part: placement.componentId, at: rect });
  }
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) if (!board.take(x, y)) return;
  }
  const wired = terminals(placement, outline).map(({ x, y, side, pin }) => (
    { x, y, side, pin, conductor: board.addPiece({ x, y }, [side], pinWidth(pin)) }
  ));
  return { placement, outline, rect, terminals: wired };
}

function wireCells(board: Contacts, design: Design): Segment[] {
  const segments: Segment[] = [];
  const add = (at: Point, sides: readonly Side[], crossing: boolean, bus?: boolean): void => {
    segments.push({ x: at.x, y: at.y, sides, crossing, conductor: board.addPiece(at, sides, bus ? 8 : 1) });
  };
  for (const key of Object.keys(design.cells)) {
    const cell = design.cells[key];
    const at = parseCellKey(key);
    if (!isOnBoard(design, at)) {
      board.report({ code: "off-board", at: Number.isNaN(at.x) ? undefined : cellRect(at) });
    } else if (!board.take(at.x, at.y)) {
      continue;
    } else if (cell.kind === "cross") {
      add(at, NORTH_SOUTH, true, cell.busNS);
      add(at, EAST_WEST, true, cell.busEW);
    } else {
      add(at, SIDES_BY_BITS[+cell.n | +cell.e << 1 | +cell.s << 2 | +cell.w << 3], false, cell.bus);
    }
  }
  return segments;
}

function wirePins(board: Contacts, design: Design): Wiring["pins"] {
  const names = new Set<string>(), slots = new Set<string>();
  return design.pins.flatMap((pin) => {
    const slot = pin.side + pin.index;
    const code = !isOnBorder(design, pin)
      ? "pin-off-board"
      : slots.has(slot)
      ? "pins-share-slot"
      : names.has(pin.name) && "pins-share-name";
    if (code) return board.report({ code, pin: pin.name, at: cellRect(cellOutside(design, pin)) }) ?? [];
    names.add(pin.name);
    slots.add(slot);
    return { pin, conductor: board.addPiece(cellInside(design, pin), [pin.side], pinWidth(pin)) };
  });
}

function isOnBorder(size: Size, pin: BorderPin): boolean {
  return pin.index >= 0 && pin.index < sideLength(size, pin.side);
}
