// The cheapest paths (A*) from some cells of a net towards a rectangle or the border. A path runs through tracks,
// of which a cell has two: one across and one down. Going straight pays for one of them and a bend for both, so
// a crossing needs no special case.
import { BucketQueue, NOTHING } from "../bucket-queue.ts";
import {
  type Direction,
  DIRECTION_COUNT,
  entryOf,
  hasLink,
  isAcross,
  link,
  opposite,
  sideways,
} from "../direction.ts";
import { axisOf, type Bounds, type Grid, useOf, WHOLE } from "./grid.ts";
import type { Wires } from "./wires.ts";

/** More than any path may cost. */
export const UNREACHED = 1 << 14;
export const NO_TRACK = NOTHING;
/** What a step is expected to cost. Crossing a wire costs less, so a path may be a little dearer than the best. */
const STEP_ESTIMATE = 6;
const PUSHES_PER_CELL = 16;
const LAST_STAMP = 1e9;

const trackOf = (cell: number, direction: Direction): number => cell * 2 + (isAcross(direction) ? 1 : 0);
const cellOfTrack = (track: number): number => track >> 1;

/** To search: `begin`, aim, mark the sources and leave them (or `enter` a cell), and `run`. */
export class PathSearch {
  /** Each search has a stamp of its own, two above the last, so that nothing need be cleared. */
  #stamp = 0;
  /** The cells where paths start have the stamp. They are not entered again. */
  readonly #sources: Int32Array;
  /** For each track: the stamp once a path has reached it, and one more once the cheapest has. */
  readonly #visit: Int32Array;
  /** For each track: the cost, the track before, and the direction of the cheapest path so far. */
  readonly #spent: Int32Array;
  readonly #previous: Int32Array;
  readonly #direction: Uint8Array;
  readonly #queue: BucketQueue;
  #net = 0;
  #budget = 0;
  #aimsAtBorder = false;
  /** The estimated cost from each column and row, those of the ring included, to the rectangle aimed at. */
  readonly #fromColumn: Int32Array;
  readonly #fromRow: Int32Array;
  /** The least estimate that any path has had, and how much more than that a path may have. */
  #nearest = 0;
  #beam = 0;
  #arrivals?: Int16Array;

  constructor(readonly grid: Grid, readonly wires: Wires) {
    const tracks = grid.size * 2;
    this.#sources = new Int32Array(grid.size);
    this.#visit = new Int32Array(tracks);
    this.#spent = new Int32Array(tracks);
    this.#previous = new Int32Array(tracks);
    this.#direction = new Uint8Array(tracks);
    this.#queue = new BucketQueue(UNREACHED, grid.size * PUSHES_PER_CELL);
    this.#fromColumn = new Int32Array(grid.width + 2);
    this.#fromRow = new Int32Array(grid.height + 2);
  }

  /**
   * No path may cost more than `budget`, or stray by more than `beam` from the nearest to the aim that any has
   * come. `arrivals`, by `Entry`, is lowered to the least cost of coming into each cell.
   */
  begin(net: number, budget: number, beam = UNREACHED, arrivals?: Int16Array): void {
    this.#queue.clear();
    if (this.#stamp > LAST_STAMP) {
      this.#sources.fill(0);
      this.#visit.fill(0);
      this.#stamp = 0;
    }
    this.#stamp += 2;
    this.#net = net;
    this.#budget = Math.min(budget, UNREACHED - 1);
    this.#nearest = UNREACHED;
    this.#beam = beam;
    this.#arrivals = arrivals;
  }

  aimAt({ west, north, east, south }: Bounds): void {
    const { width, height } = this.grid;
    this.#aimsAtBorder = false;
    for (let x = -1; x <= width; x++) {
      this.#fromColumn[x + 1] = Math.max(west - x, x - east, 0) * STEP_ESTIMATE;
    }
    for (let y = -1; y <= height; y++) {
      this.#fromRow[y + 1] = Math.max(north - y, y - south, 0) * STEP_ESTIMATE;
    }
  }

  aimAtBorder(): void {
    this.#aimsAtBorder = true;
  }

  markSource(cell: number): void {
    this.#sources[cell] = this.#stamp;
  }

  isSource(cell: number): boolean {
    return this.#sources[cell] === this.#stamp;
  }

  /** Starts a path from every free side of a cell of the net. */
  leave(cell: number): void {
    const { grid } = this, sides = this.wires.sidesAt(this.#net, cell);
    if (grid.isRing[cell]) return;
    if (this.#estimate(cell) - STEP_ESTIMATE > Math.min(this.#budget, this.#nearest + this.#beam)) return;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (hasLink(sides, direction)) continue;
      this.enter(cell + grid.step[direction], direction, this.#priceOfBranch(cell, direction, sides));
    }
  }

  /** Brings a path into a cell. `cost` is what it has cost outside that cell. */
  enter(cell: number, direction: Direction, cost: number, previous = NO_TRACK): void {
    const { grid } = this, arrivals = this.#arrivals, entry = entryOf(cell, direction);
    if (arrivals && cost < arrivals[entry]) arrivals[entry] = cost;
    if (this.isSource(cell)) return;
    if (grid.isRing[cell] && !this.#aimsAtBorder) return;

    const sides = this.wires.sidesAt(this.#net, cell), isGoal = sides !== 0 || grid.isRing[cell] === 1;
    let stillToPay = 0;
    if (isGoal) {
      cost += this.#priceOfBranch(cell, direction, sides);
    } else {
      const estimate = this.#estimate(cell);
      if (estimate > this.#nearest + this.#beam) return;
      if (estimate < this.#nearest) this.#nearest = estimate;
      stillToPay = Math.max(estimate, grid.priceOf(cell, axisOf(direction)));
    }
    if (cost + stillToPay > this.#budget) return;

    const track = trackOf(cell, direction), visit = this.#visit[track];
    if (visit > this.#stamp || (visit === this.#stamp && this.#spent[track] <= cost)) return;
    this.#visit[track] = this.#stamp;
    this.#spent[track] = cost;
    this.#previous[track] = previous;
    this.#direction[track] = direction;
    this.#queue.push(track, cost + stillToPay);
  }

  /** Runs until a path reaches other wire of the net, or the border, and returns its last track or NO_TRACK. */
  run(): number {
    const { grid, wires } = this, { step } = grid, queue = this.#queue;
    for (let track = queue.pop(); track !== NO_TRACK; track = queue.pop()) {
      if (this.#visit[track] > this.#stamp) continue;
      this.#visit[track]++;
      const cell = cellOfTrack(track);
      if (grid.isRing[cell] || wires.sidesAt(this.#net, cell)) return track;
      if (this.#estimate(cell) > this.#nearest + this.#beam) continue;
      const ahead = this.#direction[track], spent = this.#spent[track];
      const afterBend = spent + grid.priceOf(cell, WHOLE);
      if (afterBend <= this.#budget) {
        const oneSide = sideways(ahead), otherSide = opposite(oneSide);
        this.enter(cell + step[oneSide], oneSide, afterBend, track);
        this.enter(cell + step[otherSide], otherSide, afterBend, track);
      }
      this.enter(cell + step[ahead], ahead, spent + grid.priceOf(cell, axisOf(ahead)), track);
    }
    return NO_TRACK;
  }

  /** Draws the path that ends at a track. */
  lay(last: number): void {
    for (let track = last; track !== NO_TRACK; track = this.#previous[track]) {
      const cell = cellOfTrack(track), direction = this.#direction[track];
      this.wires.add(this.#net, cell, link(opposite(direction)));
      this.wires.add(this.#net, cell - this.grid.step[direction], link(direction));
    }
  }

  /** One more side in a cell is free if the net has that axis already. */
  #priceOfBranch(cell: number, direction: Direction, sides: number): number {
    return this.grid.priceOf(cell, axisOf(direction) & ~useOf(sides));
  }

  #estimate(cell: number): number {
    const { grid } = this, column = grid.x[cell] + 1, row = grid.y[cell] + 1;
    if (!this.#aimsAtBorder) return this.#fromColumn[column] + this.#fromRow[row];
    return Math.min(column, row, grid.width + 1 - column, grid.height + 1 - row) * STEP_ESTIMATE;
  }
}
