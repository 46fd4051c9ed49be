// The cheapest path (A*) over a floor's tracks, from one piece of a net to any other, or to the border.
import { BucketQueue, NOTHING } from "./bucket-queue.ts";
import type { Effort } from "./effort.ts";
import { acrossTrack, cellOfTrack, downTrack, type Floor, isAcrossTrack, otherTrack, STEP } from "./floor.ts";

export const NO_TRACK = NOTHING;
/** In place of a cell to aim at. */
export const BORDER = -1;
/** In place of a piece, for a cell where the net has no wire. */
export const NO_PIECE = 0;

/** Paths that are dearer than this are still found, in no special order. */
const COST_LIMIT = 1 << 16;
/** A step is expected to cost a little more than it must, which finds a good path much sooner than the best. */
const STEP_ESTIMATE = STEP + 1;
/** A track is reached from two neighbours and from its cell's other track, or is a start. */
const PUSHES_PER_TRACK = 4;

/** To search: `begin`, `startAt` some tracks, and `run`. */
export class Maze {
  /** Each search has a stamp of its own, two above the last, so that nothing need be cleared. */
  #stamp = 0;
  /** For each track: the stamp once a path has reached it, and one more once that path is final. */
  readonly #visit: Int32Array;
  readonly #spent: Int32Array;
  readonly previous: Int32Array;
  readonly #queue: BucketQueue;
  #floor!: Floor;
  #piece = NO_PIECE;
  #budget = 0;
  #aimsAtBorder = false;
  #aimColumn = 0;
  #aimRow = 0;

  /** `pieces` says for each cell which piece of the net is there. */
  constructor(readonly pieces: Int32Array, readonly effort: Effort) {
    const tracks = pieces.length * 2;
    this.#visit = new Int32Array(tracks);
    this.#spent = new Int32Array(tracks);
    this.previous = new Int32Array(tracks);
    this.#queue = new BucketQueue(COST_LIMIT, tracks * PUSHES_PER_TRACK);
  }

  begin(floor: Floor, piece: number, aim: number, budget: number): void {
    this.#queue.clear();
    this.#stamp += 2;
    this.#floor = floor;
    this.#piece = piece;
    this.#budget = Math.min(budget, 1 << 29) | 0;
    this.#aimsAtBorder = aim === BORDER;
    this.#aimRow = aim / floor.stride | 0;
    this.#aimColumn = aim % floor.stride;
  }

  startAt(track: number, cost: number): void {
    const { stride } = this.#floor, cell = cellOfTrack(track), row = cell / stride | 0;
    this.#reach(track, cell - row * stride, row, cost, NO_TRACK);
  }

  /** The last track of the path, or NO_TRACK if there is none within the budget. */
  run(): number {
    const floor = this.#floor, { stride, isRing } = floor, queue = this.#queue, visit = this.#visit;
    for (let track = queue.pop(); track !== NO_TRACK; track = queue.pop()) {
      if (visit[track] > this.#stamp) continue;
      visit[track]++;
      const cell = cellOfTrack(track), piece = this.pieces[cell], spent = this.#spent[track];
      if (isRing[cell] || (piece !== NO_PIECE && piece !== this.#piece)) return track;
      const row = cell / stride | 0, column = cell - row * stride;
      if (piece === NO_PIECE) {
        this.#reach(otherTrack(track), column, row, spent + floor.priceOf(otherTrack(track)), track);
      }
      if (isAcrossTrack(track)) {
        this.#enter(acrossTrack(cell - 1), column - 1, row, spent, track);
        this.#enter(acrossTrack(cell + 1), column + 1, row, spent, track);
      } else {
        this.#enter(downTrack(cell - stride), column, row - 1, spent, track);
        this.#enter(downTrack(cell + stride), column, row + 1, spent, track);
      }
    }
    return NO_TRACK;
  }

  #enter(track: number, column: number, row: number, spent: number, from: number): void {
    const cell = cellOfTrack(track);
    if (this.#visit[track] > this.#stamp || this.pieces[cell] === this.#piece) return;
    if (this.#floor.isRing[cell] && !this.#aimsAtBorder) return;
    this.#reach(track, column, row, spent + this.#floor.priceOf(track), from);
  }

  #reach(track: number, column: number, row: number, cost: number, from: number): void {
    const visit = this.#visit[track];
    if (visit > this.#stamp || (visit === this.#stamp && this.#spent[track] <= cost)) return;
    const steps = this.#stepsLeft(track, column, row);
    if (cost + steps * STEP > this.#budget) return;
    this.#visit[track] = this.#stamp;
    this.#spent[track] = cost;
    this.previous[track] = from;
    this.#queue.push(track, Math.min(cost + steps * STEP_ESTIMATE, COST_LIMIT - 1));
    this.effort.work++;
  }

  /** A bend that is still to come counts as a step. */
  #stepsLeft(track: number, column: number, row: number): number {
    if (this.#aimsAtBorder) {
      return Math.min(column, row, this.#floor.width + 1 - column, this.#floor.height + 1 - row);
    }
    const across = Math.abs(column - this.#aimColumn), down = Math.abs(row - this.#aimRow);
    const mustBend = isAcrossTrack(track) ? down > 0 : across > 0;
    return across + down + (mustBend ? 1 : 0);
  }
}
