import { type Grid, RENT, USE } from "./grid.ts";
import type { Wires } from "./wires.ts";

const MAX_COST = 4096;
/** The least that a step can cost, which makes the distance left a safe estimate. */
const STRIDE = RENT[1];

/** Joins up the pieces of one net by the cheapest paths (A*), where a cell that is taken costs a fine. */
export class Router {
  /** Which piece of the net each cell is in, counted from `#firstPiece`. */
  readonly #piece: Int32Array;
  #firstPiece = 1;
  #nextPiece = 1;
  readonly #flood: Int32Array;
  // A state is a cell and the direction that it was entered in.
  readonly #spent: Int32Array;
  readonly #from: Int32Array;
  readonly #visit: Int32Array;
  #visits = 0;
  // Costs are small whole numbers, so the queue is a list of states for each.
  readonly #heads = new Int32Array(MAX_COST).fill(-1);
  readonly #links: Int32Array;
  readonly #states: Int32Array;

  constructor(readonly grid: Grid, readonly wires: Wires) {
    this.#piece = new Int32Array(grid.size);
    this.#flood = new Int32Array(grid.size);
    this.#spent = new Int32Array(grid.size * 4);
    this.#from = new Int32Array(grid.size * 4);
    this.#visit = new Int32Array(grid.size * 4);
    this.#links = new Int32Array(grid.size * 32);
    this.#states = new Int32Array(grid.size * 32);
  }

  /** `stubs` are the sides that lead to terminals. Gives up, and returns false, once the cost would pass `limit`. */
  connect(net: number, stubs: Uint8Array, needsPin: boolean, limit: number): boolean {
    const { grid, wires } = this;
    for (;;) {
      if (this.#nextPiece > 2e9) this.#piece.fill(this.#nextPiece = 0), this.#nextPiece++;
      this.#firstPiece = this.#nextPiece;
      let smallest = 0, least = Infinity, hasPin = false;
      for (let i = 0; i < wires.lengths[net]; i++) {
        const cell = wires.cells[net][i];
        if (grid.isRing[cell]) hasPin = true;
        if (this.#piece[cell] >= this.#firstPiece) continue;
        const size = this.#label(net, cell, stubs);
        if (size < least) least = size, smallest = this.#nextPiece - 1;
      }
      const pieces = this.#nextPiece - this.#firstPiece;
      if (pieces <= 1 && (hasPin || !needsPin)) return grid.cost <= limit;
      if (!this.#search(net, smallest, pieces === 1, Math.min(limit - grid.cost, MAX_COST - 1))) return false;
    }
  }

  #label(net: number, start: number, stubs: Uint8Array): number {
    const sides = this.wires.sides[net], { step } = this.grid, flood = this.#flood, piece = this.#nextPiece++;
    this.#piece[flood[0] = start] = piece;
    let size = 1;
    for (let i = 0; i < size; i++) {
      const cell = flood[i], onward = sides[cell] & ~stubs[cell];
      for (let way = 0; way < 4; way++) {
        if (onward >> way & 1 && this.#piece[cell + step[way]] !== piece) {
          this.#piece[flood[size++] = cell + step[way]] = piece;
        }
      }
    }
    return size;
  }

  /** Lays the cheapest path from one piece to any other, or to the border. */
  #search(net: number, source: number, toBorder: boolean, budget: number): boolean {
    const { grid, wires } = this, { step, isRing, x, y, width, height } = grid;
    const sides = wires.sides[net],
      cells = wires.cells[net],
      length = wires.lengths[net],
      piece = this.#piece;
    const spent = this.#spent, from = this.#from, visit = this.#visit, visits = ++this.#visits;
    const heads = this.#heads, links = this.#links, states = this.#states;

    let west = width, east = -1, north = height, south = -1;
    for (let i = 0; i < length; i++) {
      const cell = cells[i];
      if (piece[cell] === source) continue;
      west = Math.min(west, x[cell]), east = Math.max(east, x[cell]);
      north = Math.min(north, y[cell]), south = Math.max(south, y[cell]);
    }

    let queued = 0, lowest = MAX_COST, highest = -1;
    const enter = (cell: number, way: number, cost: number, previous: number): void => {
      const state = cell * 4 + way;
      if (isRing[cell] ? !toBorder : piece[cell] === source) return;
      let estimate = 0;
      if (isRing[cell] || sides[cell]) {
        const more = USE[sides[cell] | 1 << (way ^ 2)] & ~USE[sides[cell]];
        cost += grid.fineFor(cell, more) + (more && !isRing[cell] ? 1 : 0);
      } else if (toBorder) estimate = Math.min(x[cell] + 1, y[cell] + 1, width - x[cell], height - y[cell]);
      else {estimate = Math.max(
          1,
          Math.max(west - x[cell], x[cell] - east, 0) + Math.max(north - y[cell], y[cell] - south, 0),
        );}
      const total = cost + estimate * STRIDE;
      if (total > budget || (visit[state] === visits && spent[state] <= cost) || queued === states.length) {
        return;
      }
      visit[state] = visits, spent[state] = cost, from[state] = previous;
      states[queued] = state, links[queued] = heads[total], heads[total] = queued++;
      lowest = Math.min(lowest, total), highest = Math.max(highest, total);
    };

    for (let i = 0; i < length; i++) {
      const cell = cells[i];
      if (piece[cell] !== source || isRing[cell]) continue;
      for (let way = 0; way < 4; way++) {
        const more = USE[sides[cell] | 1 << way] & ~USE[sides[cell]];
        if (!(sides[cell] >> way & 1)) {
          enter(cell + step[way], way, grid.fineFor(cell, more) + (more ? 1 : 0), -1);
        }
      }
    }

    let goal = -1;
    while (lowest <= highest) {
      const entry = heads[lowest];
      if (entry < 0) {
        lowest++;
        continue;
      }
      heads[lowest] = links[entry];
      const state = states[entry], cell = state >> 2, entered = state & 3;
      if (isRing[cell] || sides[cell]) {
        // A side that is there already leads to a terminal, so no wire can come in by it.
        if (sides[cell] >> (entered ^ 2) & 1) continue;
        goal = state;
        break;
      }
      for (let way = 0; way < 4; way++) {
        if (way === (entered ^ 2)) continue;
        const use = USE[1 << way | 1 << entered];
        enter(cell + step[way], way, spent[state] + RENT[use] + grid.fineFor(cell, use), state);
      }
    }
    if (lowest <= highest) heads.fill(-1, lowest, highest + 1);

    for (let state = goal; state >= 0; state = from[state]) {
      const cell = state >> 2, way = state & 3, behind = cell - step[way];
      wires.set(net, cell, sides[cell] | 1 << (way ^ 2));
      wires.set(net, behind, sides[behind] | 1 << way);
    }
    return goal >= 0;
  }
}
