import type { Grid } from "./grid.ts";
import type { Search } from "./search.ts";
import { LINKS, type Wires } from "./wires.ts";

/** Joins up the pieces of one net by the cheapest paths, where a cell that is taken costs a fine. */
export class Router {
  /** The cells of the piece that is being joined to the rest. */
  readonly #piece: Int32Array;

  constructor(readonly grid: Grid, readonly wires: Wires, readonly search: Search) {
    this.#piece = new Int32Array(grid.size);
  }

  /** Gives up, and returns false, once the cost of the layout would pass `limit`. */
  connect(net: number, needsSlot: boolean, limit: number): boolean {
    const { grid, wires, search } = this;
    for (;;) {
      const pieces = wires.pieces(net);
      if (grid.cost > limit) return false;
      if (pieces === 0 || (pieces === 1 && (wires.pins[net] > 0 || !needsSlot))) return true;
      const size = this.#beginAtSmallPiece(net, limit - grid.cost);
      if (pieces === 1) search.aimAtBorder();
      else this.#aimAtRest(net);
      for (let i = 0; i < size; i++) search.leave(this.#piece[i]);
      const goal = search.run();
      if (goal < 0) return false;
      search.lay(net, goal);
    }
  }

  #beginAtSmallPiece(net: number, budget: number): number {
    const { cells, sides, lengths } = this.wires, base = net * this.grid.size, length = lengths[net];
    let start = cells[base];
    for (let i = length - 1; i >= 0; i--) {
      if (sides[base + cells[base + i]] & LINKS) continue;
      return this.#beginAt(net, cells[base + i], budget);
    }
    const size = this.#beginAt(net, start, budget);
    if (size === length || size * 2 <= length) return size;
    for (let i = 0; this.search.isSource(start); i++) start = cells[base + i];
    return this.#beginAt(net, start, budget);
  }

  #beginAt(net: number, start: number, budget: number): number {
    const { search, wires, grid: { step } } = this, piece = this.#piece;
    search.begin(net, budget);
    search.markSource(piece[0] = start);
    let size = 1;
    for (let i = 0; i < size; i++) {
      const cell = piece[i];
      for (let way = 0, links = wires.sidesAt(net, cell) & LINKS; links; way++, links >>= 1) {
        if (links & 1 && !search.isSource(cell + step[way])) {
          search.markSource(piece[size++] = cell + step[way]);
        }
      }
    }
    return size;
  }

  #aimAtRest(net: number): void {
    const { search, wires: { cells, lengths }, grid: { x, y, width, height, size } } = this;
    let west = width, east = -1, north = height, south = -1;
    for (let i = net * size, end = i + lengths[net]; i < end; i++) {
      const cell = cells[i];
      if (search.isSource(cell)) continue;
      west = Math.min(west, x[cell]), east = Math.max(east, x[cell]);
      north = Math.min(north, y[cell]), south = Math.max(south, y[cell]);
    }
    search.aimAt(west, north, east, south);
  }
}
