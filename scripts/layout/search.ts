import { ACROSS, DOWN, type Grid, USE, WHOLE } from "./grid.ts";
import type { Wires } from "./wires.ts";

export const UNREACHED = 1 << 14;
/** What a step is expected to cost. Crossing a wire costs less, so a path may be a little dearer than the best. */
const STRIDE = 6;

/** The cheapest paths (A*) from some cells of a net towards a rectangle. A state is a cell and an axis. */
export class Search {
  /** Cells that hold `mark` are where the paths start, and are not entered again. */
  readonly #sources: Int32Array;
  #mark = 0;
  readonly #visit: Int32Array;
  readonly #spent: Int32Array;
  readonly #from: Int32Array;
  readonly #way: Uint8Array;
  // Costs are small whole numbers, so the queue is a list of states for each.
  readonly #heads = new Int32Array(UNREACHED).fill(-1);
  readonly #next: Int32Array;
  readonly #states: Int32Array;
  #queued = 0;
  #lowest = UNREACHED;
  #highest = -1;
  #base = 0;
  #budget = 0;
  #toBorder = false;
  #nearest = 0;
  /** How far a path may stray from the nearest to the aim that any has come. `begin` lifts the limit. */
  beam = 0;
  readonly #toColumn: Int32Array;
  readonly #toRow: Int32Array;
  /** At `cell * 4 + way`, the least cost of coming into a cell in that direction. Whoever reads it brings their own. */
  arrivals: Int16Array;

  constructor(readonly grid: Grid, readonly wires: Wires) {
    this.#sources = new Int32Array(grid.size);
    this.#visit = new Int32Array(grid.size * 2);
    this.#spent = new Int32Array(grid.size * 2);
    this.#from = new Int32Array(grid.size * 2);
    this.#way = new Uint8Array(grid.size * 2);
    this.#next = new Int32Array(grid.size * 16);
    this.#states = new Int32Array(grid.size * 16);
    this.#toColumn = new Int32Array(grid.width + 2);
    this.#toRow = new Int32Array(grid.height + 2);
    this.arrivals = new Int16Array(grid.size * 4);
  }

  begin(net: number, budget: number): void {
    for (let total = this.#lowest; total <= this.#highest; total++) this.#heads[total] = -1;
    if (this.#mark > 1e9) this.#sources.fill(0), this.#visit.fill(0), this.#mark = 0;
    this.#mark += 2;
    this.#nearest = this.beam = UNREACHED;
    this.#queued = 0, this.#lowest = UNREACHED, this.#highest = -1;
    this.#base = net * this.grid.size, this.#budget = Math.min(budget, UNREACHED - 1);
  }

  aimAt(west: number, north: number, east: number, south: number): void {
    const { width, height } = this.grid;
    this.#toBorder = false;
    for (let x = -1; x <= width; x++) this.#toColumn[x + 1] = Math.max(west - x, x - east, 0) * STRIDE;
    for (let y = -1; y <= height; y++) this.#toRow[y + 1] = Math.max(north - y, y - south, 0) * STRIDE;
  }

  aimAtBorder(): void {
    this.#toBorder = true;
  }

  markSource(cell: number): void {
    this.#sources[cell] = this.#mark;
  }

  isSource(cell: number): boolean {
    return this.#sources[cell] === this.#mark;
  }

  /** Starts a path from every free side of a cell of the net. */
  leave(cell: number): void {
    const { price, step, isRing } = this.grid, sides = this.wires.sides[this.#base + cell];
    if (isRing[cell] || this.#estimate(cell) - STRIDE > Math.min(this.#budget, this.#nearest + this.beam)) {
      return;
    }
    for (let way = 0; way < 4; way++) {
      if (sides >> way & 1) continue;
      this.enter(cell + step[way], way, price[cell * 4 + (USE[1 << way] & ~USE[sides])], -1);
    }
  }

  enter(cell: number, way: number, cost: number, previous: number): void {
    const { grid, arrivals } = this, mark = this.#mark, state = cell * 2 + (way & 1);
    if (cost < arrivals[cell * 4 + way]) arrivals[cell * 4 + way] = cost;
    if (this.#sources[cell] === mark) return;
    const sides = this.wires.sides[this.#base + cell];
    let total = cost;
    if (grid.isRing[cell] && !this.#toBorder) return;
    if (sides || grid.isRing[cell]) total = cost += grid.price[cell * 4 + (USE[1 << way] & ~USE[sides])];
    else {
      const estimate = this.#estimate(cell);
      if (estimate > this.#nearest + this.beam) return;
      if (estimate < this.#nearest) this.#nearest = estimate;
      total += Math.max(estimate, grid.price[cell * 4 + (way & 1 ? ACROSS : DOWN)]);
    }
    if (total > this.#budget) return;
    const visit = this.#visit[state];
    if (visit > mark || (visit === mark && this.#spent[state] <= cost)) return;
    this.#visit[state] = mark,
      this.#spent[state] = cost,
      this.#from[state] = previous,
      this.#way[state] = way;
    const entry = this.#queued++;
    this.#states[entry] = state, this.#next[entry] = this.#heads[total], this.#heads[total] = entry;
    if (total < this.#lowest) this.#lowest = total;
    if (total > this.#highest) this.#highest = total;
  }

  #estimate(cell: number): number {
    const { grid } = this, x = grid.x[cell] + 1, y = grid.y[cell] + 1;
    return this.#toBorder
      ? Math.min(x, y, grid.width + 1 - x, grid.height + 1 - y) * STRIDE
      : this.#toColumn[x] + this.#toRow[y];
  }

  /** Runs until a path reaches other wire of the net, or the border, and returns its last state or -1. */
  run(): number {
    const { price, step, isRing } = this.grid, { sides } = this.wires, heads = this.#heads;
    while (this.#lowest <= this.#highest) {
      const entry = heads[this.#lowest];
      if (entry < 0) {
        this.#lowest++;
        continue;
      }
      heads[this.#lowest] = this.#next[entry];
      const state = this.#states[entry], cell = state >> 1;
      if (this.#visit[state] > this.#mark) continue;
      this.#visit[state]++;
      if (isRing[cell] || sides[this.#base + cell]) return state;
      if (this.#estimate(cell) > this.#nearest + this.beam) continue;
      const way = this.#way[state], spent = this.#spent[state], turned = spent + price[cell * 4 + WHOLE];
      if (turned <= this.#budget) {
        this.enter(cell + step[way ^ 1], way ^ 1, turned, state);
        this.enter(cell + step[way ^ 3], way ^ 3, turned, state);
      }
      this.enter(cell + step[way], way, spent + price[cell * 4 + (way & 1 ? ACROSS : DOWN)], state);
    }
    return -1;
  }

  lay(net: number, last: number): void {
    for (let state = last; state >= 0; state = this.#from[state]) {
      const cell = state >> 1, way = this.#way[state];
      this.wires.add(net, cell, 1 << (way ^ 2));
      this.wires.add(net, cell - this.grid.step[way], 1 << way);
    }
  }
}
