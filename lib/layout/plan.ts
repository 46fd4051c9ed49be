// A board taken apart: a `Plan` says what is connected to what, and an `Arrangement` where it all lies.
import type { BorderPin, Placement, Point, Rect, Size, Width } from "../game/model.ts";
import type { Sides } from "./direction.ts";
import type { Shape, Spot } from "./shape.ts";

export interface Thing {
  /** A placement, whose position here means nothing, or a pin that keeps its slot. */
  source: Placement | BorderPin;
  shapes: Shape[];
  /** The net of each terminal. An unconnected terminal has a net to itself. */
  nets: number[];
}

/** `index` is into the thing's nets, and the ends of its shapes. */
export interface Terminal {
  thing: number;
  index: number;
}

/** A bus counts as one net. */
export interface Net {
  width: Width;
  terminals: Terminal[];
  /** The pins that may take any slot. */
  pins: BorderPin[];
  /** The names on its wire, each with the key of the cell where it was. */
  labels: { label: string; key: string }[];
}

export interface Plan {
  things: Thing[];
  nets: Net[];
  /** All of the board's pins, in their order. */
  pins: BorderPin[];
}

/** One cell of a net's wire, with its sides, in one number. Cells are numbered as `cellAt` does it. */
export type Stretch = number;
export const stretchOf = (cell: number, sides: Sides): Stretch => cell << 4 | sides;
export const cellOfStretch = (stretch: Stretch): number => stretch >> 4;
export const sidesOfStretch = (stretch: Stretch): Sides => stretch & 15;

/** It is never changed in place. A stretch just outside the border is a pin. */
export type Wire = readonly Stretch[];

/** A cell that a net must reach, though no terminal is there, and the sides that it has open. */
export interface LooseEnd extends Point {
  net: number;
  sides: Sides;
}

/** Things never overlap, but wires may clash, or be in pieces. */
export interface Arrangement extends Size {
  spots: readonly Spot[];
  wires: readonly Wire[];
  looseEnds: readonly LooseEnd[];
}

/** Row by row, with a ring of cells round the board for its pins. */
export const cellAt = ({ width }: Size, x: number, y: number): number => (y + 1) * (width + 2) + x + 1;
export const columnOf = ({ width }: Size, cell: number): number => cell % (width + 2) - 1;
export const rowOf = ({ width }: Size, cell: number): number => Math.floor(cell / (width + 2)) - 1;
export const pointOf = (board: Size, cell: number): Point => ({
  x: columnOf(board, cell),
  y: rowOf(board, cell),
});

export const isPlacement = (source: Thing["source"]): source is Placement => "componentId" in source;

export function rectOf({ shapes }: Thing, { x, y, pose }: Spot): Rect {
  return { x, y, width: shapes[pose].width, height: shapes[pose].height };
}

/** One terminal, or none, and nothing for it to be wired to. */
export const isBare = ({ terminals, pins }: Net): boolean => terminals.length <= 1 && pins.length === 0;
