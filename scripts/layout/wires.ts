import { type Grid, RENT, USE } from "./grid.ts";

/** The wire of every net: the sides that it has in each cell. Changes can be taken back. */
export class Wires {
  readonly sides: Uint8Array[];
  /** For each net, the cells where it has sides, in no order. */
  readonly cells: Int16Array[];
  readonly lengths: Int32Array;
  readonly #places: Int16Array[];
  /** Net, cell and former sides of each change since `keep`. */
  readonly #journal: number[] = [];

  constructor(readonly grid: Grid, netCount: number) {
    this.sides = Array.from({ length: netCount }, () => new Uint8Array(grid.size));
    this.cells = Array.from({ length: netCount }, () => new Int16Array(grid.size));
    this.#places = Array.from({ length: netCount }, () => new Int16Array(grid.size));
    this.lengths = new Int32Array(netCount);
  }

  set(net: number, cell: number, sides: number): void {
    const before = this.sides[net][cell];
    if (before === sides) return;
    this.#journal.push(net, cell, before);
    this.#write(net, cell, sides);
  }

  keep(): void {
    this.#journal.length = 0;
  }

  takeBack(): void {
    const journal = this.#journal;
    for (let i = journal.length - 3; i >= 0; i -= 3) this.#write(journal[i], journal[i + 1], journal[i + 2]);
    journal.length = 0;
  }

  #write(net: number, cell: number, sides: number): void {
    const { grid } = this, before = this.sides[net][cell];
    this.sides[net][cell] = sides;
    grid.give(cell, USE[before] & ~USE[sides]);
    grid.take(cell, USE[sides] & ~USE[before]);
    if (!grid.isRing[cell]) grid.cost += RENT[USE[sides]] - RENT[USE[before]];
    const cells = this.cells[net], places = this.#places[net];
    if (!before) cells[places[cell] = this.lengths[net]++] = cell;
    else if (!sides) {
      const last = cells[--this.lengths[net]];
      cells[places[last] = places[cell]] = last;
    }
  }
}
