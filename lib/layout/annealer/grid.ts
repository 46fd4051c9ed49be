// The cells of a board, with a ring round it for pins. They are numbered row by row, so a neighbour is one
// addition away. Anything may take any cell, but each use beyond the first is a clash, and costs a fine.
import type { Point } from "../../game/model.ts";
import {
  cellOf,
  type Direction,
  directionOf,
  EAST,
  type Entry,
  isAcross,
  linkOrStub,
  NORTH,
  type Sides,
  SOUTH,
  tableBySides,
  WEST,
} from "../direction.ts";

/** The axes of a cell that something takes, as a set of bits. A straight wire takes one, so two can cross. */
export type Use = number;
export const ACROSS: Use = 1, DOWN: Use = 2, WHOLE: Use = ACROSS | DOWN;
const USE_COUNT = 4;

const USES = tableBySides((sides) => {
  const across = sides & (linkOrStub(EAST) | linkOrStub(WEST)) ? ACROSS : 0;
  const down = sides & (linkOrStub(NORTH) | linkOrStub(SOUTH)) ? DOWN : 0;
  return across | down;
});
export const useOf = (sides: Sides): Use => USES[sides];
export const axisOf = (direction: Direction): Use => isAcross(direction) ? ACROSS : DOWN;

/** The first and last columns and rows of a rectangle. */
export interface Bounds {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** A cell's rent is paid once if it is used at all, and once more for each axis that is taken. */
export const CELL_RENT = 6, AXIS_RENT = 3;

/** Counts who wants each cell, and what that costs. A layout is legal when nothing is wanted twice. */
export class Grid {
  readonly stride: number;
  readonly size: number;
  /** By direction, what to add to a cell for its neighbour. */
  readonly step: Int32Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  readonly isRing: Uint8Array;
  /** How many things take each axis of each cell. */
  readonly #across: Int16Array;
  readonly #down: Int16Array;
  /** What each clash in a cell costs. It rises where clashes last, which pushes them out. */
  readonly #fine: Int32Array;
  /** For each cell and use, what one more would cost. */
  readonly #prices: Int32Array;
  clashes = 0;
  /** Only its changes within one move mean anything, as fines change between moves. */
  cost = 0;

  constructor(readonly width: number, readonly height: number, fine: number) {
    const stride = width + 2, size = stride * (height + 2);
    this.stride = stride;
    this.size = size;
    this.step = Int32Array.of(-stride, 1, stride, -1);
    this.x = new Int16Array(size).map((_, cell) => cell % stride - 1);
    this.y = new Int16Array(size).map((_, cell) => Math.floor(cell / stride) - 1);
    this.isRing = new Uint8Array(size).map((_, cell) => this.isOnBoard(this.x[cell], this.y[cell]) ? 0 : 1);
    this.#across = new Int16Array(size);
    this.#down = new Int16Array(size);
    this.#fine = new Int32Array(size);
    this.#prices = new Int32Array(size * USE_COUNT);
    for (let cell = 0; cell < size; cell++) this.setFine(cell, fine);
  }

  isOnBoard(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(cell: number): Point {
    return { x: this.x[cell], y: this.y[cell] };
  }

  /** The cell that an entry is made from. */
  cellBefore(entry: Entry): number {
    return cellOf(entry) - this.step[directionOf(entry)];
  }

  /** The part of the board within `reach` of a cell. */
  boundsAround(cell: number, reach: number): Bounds {
    return {
      west: Math.max(0, this.x[cell] - reach),
      north: Math.max(0, this.y[cell] - reach),
      east: Math.min(this.width - 1, this.x[cell] + reach),
      south: Math.min(this.height - 1, this.y[cell] + reach),
    };
  }

  clashesIn(cell: number): number {
    return Math.max(0, this.#across[cell] - 1) + Math.max(0, this.#down[cell] - 1);
  }

  priceOf(cell: number, use: Use): number {
    return this.#prices[cell * USE_COUNT + use];
  }

  take(cell: number, use: Use): void {
    this.cost += this.priceOf(cell, use);
    this.#count(cell, use, 1);
  }

  release(cell: number, use: Use): void {
    this.#count(cell, use, -1);
    this.cost -= this.priceOf(cell, use);
  }

  setFine(cell: number, fine: number): void {
    this.#fine[cell] = fine;
    this.#reprice(cell);
  }

  #count(cell: number, use: Use, change: 1 | -1): void {
    this.clashes -= this.clashesIn(cell);
    if (use & ACROSS) this.#across[cell] += change;
    if (use & DOWN) this.#down[cell] += change;
    this.clashes += this.clashesIn(cell);
    this.#reprice(cell);
  }

  #reprice(cell: number): void {
    const across = this.#across[cell], down = this.#down[cell], fine = this.#fine[cell];
    const rent = across + down > 0 ? 0 : CELL_RENT;
    const forAcross = AXIS_RENT + across * fine, forDown = AXIS_RENT + down * fine;
    this.#prices[cell * USE_COUNT + ACROSS] = rent + forAcross;
    this.#prices[cell * USE_COUNT + DOWN] = rent + forDown;
    this.#prices[cell * USE_COUNT + WHOLE] = rent + forAcross + forDown;
  }
}
