import { ALL_LINKS, DIRECTION_COUNT, hasLink } from "../direction.ts";
import type { Bounds, Grid } from "./grid.ts";
import { NO_TRACK, type PathSearch } from "./path-search.ts";
import type { Wires } from "./wires.ts";

/** Joins up the pieces of one net by the cheapest paths, where a cell that is taken costs a fine. */
export class Router {
  /** The cells of the piece that is being joined to the rest. */
  readonly #piece: Int32Array;

  constructor(readonly grid: Grid, readonly wires: Wires, readonly search: PathSearch) {
    this.#piece = new Int32Array(grid.size);
  }

  /** Gives up, and returns false, once the cost of the layout would pass `limit`. */
  connect(net: number, needsSlot: boolean, limit: number): boolean {
    const { grid, wires, search } = this;
    while (grid.cost <= limit) {
      const pieces = wires.pieces(net), lacksSlot = needsSlot && !wires.reachesRing(net);
      if (pieces === 0 || (pieces === 1 && !lacksSlot)) return true;
      const size = this.#beginAtSmallPiece(net, limit - grid.cost);
      if (pieces === 1) search.aimAtBorder();
      else search.aimAt(this.#boundsOfRest(net));
      for (let i = 0; i < size; i++) search.leave(this.#piece[i]);
      const goal = search.run();
      if (goal === NO_TRACK) return false;
      search.lay(goal);
    }
    return false;
  }

  /** A search is quicker from few cells: a lone one if there is any, else a piece with at most half the wire. */
  #beginAtSmallPiece(net: number, budget: number): number {
    const { wires, search } = this, length = wires.lengthOf(net);
    for (let i = length - 1; i >= 0; i--) {
      const cell = wires.cellAt(net, i), isLone = (wires.sidesAt(net, cell) & ALL_LINKS) === 0;
      if (isLone) return this.#beginAt(net, cell, budget);
    }
    const size = this.#beginAt(net, wires.cellAt(net, 0), budget);
    if (size === length || size * 2 <= length) return size;
    let outside = 0;
    while (search.isSource(wires.cellAt(net, outside))) outside++;
    return this.#beginAt(net, wires.cellAt(net, outside), budget);
  }

  /** Begins a search from the piece that a cell is in, and returns the size of that piece. */
  #beginAt(net: number, start: number, budget: number): number {
    const { search, wires, grid } = this, piece = this.#piece;
    search.begin(net, budget);
    search.markSource(start);
    piece[0] = start;
    let size = 1;
    for (let i = 0; i < size; i++) {
      const sides = wires.sidesAt(net, piece[i]);
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = piece[i] + grid.step[direction];
        if (!hasLink(sides, direction) || search.isSource(next)) continue;
        search.markSource(next);
        piece[size++] = next;
      }
    }
    return size;
  }

  #boundsOfRest(net: number): Bounds {
    const { search, wires, grid } = this;
    let west = grid.width, east = -1, north = grid.height, south = -1;
    for (let i = 0; i < wires.lengthOf(net); i++) {
      const cell = wires.cellAt(net, i);
      if (search.isSource(cell)) continue;
      west = Math.min(west, grid.x[cell]);
      east = Math.max(east, grid.x[cell]);
      north = Math.min(north, grid.y[cell]);
      south = Math.max(south, grid.y[cell]);
    }
    return { west, north, east, south };
  }
}
