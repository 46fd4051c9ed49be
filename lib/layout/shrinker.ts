// Takes one start, makes it legal, and then cuts seam after seam out of it. A cut that can't be repaired is undone, and
// its cells are made dearer. Between cuts the things move about, so that the next has a new chance.
import type { Size } from "../game/model.ts";
import { clamp } from "../game/points.ts";
import type { Pausing } from "./effort.ts";
import { Floor, STEP } from "./floor.ts";
import type { Mender } from "./mender.ts";
import { type Arrangement, type Plan, pointOf } from "./plan.ts";
import { clashingCells, mendAll, repair } from "./repair.ts";
import { cheapestSeam, type Seam, withoutSeam } from "./seam.ts";
import { Shuffler } from "./shuffler.ts";
import { type Axis, withLines } from "./stretching.ts";

const AXES: readonly Axis[] = ["x", "y"];
/** What a clash costs at first in a repair, and between cuts, where none is allowed. */
const FINE = 4 * STEP, FORBIDDING_FINE = 25 * STEP;
const START_PATIENCE = 10, CUT_PATIENCE = 40;
/** How far wire is taken up on each side of a cut. */
const TRIM = 4;
/** A start that can't be repaired gets a new line for so many clashing cells, up to a limit. */
const CLASHES_PER_LINE = 4, MOST_NEW_LINES = 20;
/** The most that a failed cut adds to the cost of each of its cells. */
const PENALTY = 4;
/** Moves for each thing. */
const MOVES = { afterFailure: 1, afterLoosening: 6 };
const MOVES_PER_REROUTE = 3, TEMPERATURE = 1.5 * STEP;
/** So many failures in a row are a dead end. */
const DEAD_END = 5;
/** How much worse than the best a floor may get, and how much dearer it is to cut the way that it was loosened. */
const DRIFT = 1.12, RELUCTANCE = 4;

export type Score = (size: Size) => number;

export class Shrinker {
  /** The legal arrangement with the lowest score so far. */
  best?: Arrangement;
  #start: Arrangement;
  #floor?: Floor;
  /** By axis and cell: what is added to a seam's cost where cuts have failed. */
  #penalties = { x: new Int32Array(0), y: new Int32Array(0) };
  #failuresSinceBest = 0;
  #failuresHere = 0;
  #loosened?: Axis;
  readonly #everything: ReadonlySet<number>;

  constructor(readonly plan: Plan, start: Arrangement, readonly mender: Mender, readonly score: Score) {
    this.#start = start;
    this.#everything = new Set(plan.things.keys());
  }

  /** Goes on until the count of work reaches the deadline, or so many cuts have failed since the last gain. */
  *run(deadline: number, mostFailures: number): Pausing<void> {
    const { effort } = this.mender;
    yield* this.legalise(deadline);
    while (this.#floor && effort.work < deadline && this.#failuresSinceBest < mostFailures) {
      yield* this.#cut(this.#floor, deadline);
    }
  }

  /** Goes on only until there is a legal arrangement. */
  *legalise(deadline: number): Pausing<void> {
    while (!this.#floor && this.mender.effort.work < deadline) yield* this.#tryStart(deadline);
  }

  #floorOf(arrangement: Arrangement): Floor {
    const floor = new Floor(this.plan, arrangement, FINE);
    this.mender.effort.work += 200 + (floor.size >> 2);
    return floor;
  }

  #adopt(floor: Floor): void {
    this.#floor = floor;
    this.#penalties = { x: new Int32Array(floor.size), y: new Int32Array(floor.size) };
    this.#failuresHere = 0;
    if (this.best && this.score(floor) >= this.score(this.best)) return;
    this.best = floor.snapshot();
    this.#failuresSinceBest = 0;
  }

  /** Where clashes last, the next try has more rows and columns. */
  *#tryStart(deadline: number): Pausing<void> {
    const floor = this.#floorOf(this.#start), { mender } = this, { effort } = mender, { random } = effort;
    const isWhole = yield* mendAll(floor, mender, Infinity, deadline);
    if (
      isWhole &&
      (yield* repair(floor, mender, { movable: this.#everything, patience: START_PATIENCE, deadline }))
    ) {
      return this.#adopt(floor);
    }
    this.#start = floor.snapshot();
    if (effort.work > deadline) return;
    // A net that can't be made whole has more pins than the board has slots, and any new line will do.
    const cells = isWhole ? random.shuffle(clashingCells(floor)) : [0];
    const count = Math.min(MOST_NEW_LINES, Math.ceil(cells.length / CLASHES_PER_LINE));
    const lines = cells.slice(0, count).map((cell) => {
      const axis = random.pick(AXES), line = pointOf(floor, cell)[axis] + random.below(2);
      return { axis, line: clamp(line, 0, axis === "x" ? floor.width : floor.height) };
    });
    for (const { axis, line } of lines.sort((a, b) => b.line - a.line)) {
      this.#start = withLines(this.#start, axis, line, 1);
      for (const wire of floor.wires) effort.work += wire.length;
      if (effort.isPauseDue()) yield;
    }
  }

  /** Moves on to an arrangement if it can be made legal. */
  *#tryAdopting(arrangement: Arrangement, deadline: number): Pausing<boolean> {
    const floor = this.#floorOf(arrangement), { mender } = this;
    const repairing = { movable: this.#everything, patience: CUT_PATIENCE, deadline };
    const isLegal = (yield* mendAll(floor, mender, TRIM, deadline)) &&
      (yield* repair(floor, mender, repairing));
    if (isLegal) this.#adopt(floor);
    return isLegal;
  }

  *#cut(floor: Floor, deadline: number): Pausing<void> {
    const seam = yield* this.#nextSeam(floor);
    if (seam && (yield* this.#tryAdopting(withoutSeam(floor, seam), deadline))) return;
    if (seam) {
      for (const cell of seam.cells) {
        this.#penalties[seam.axis][cell] += 1 + this.mender.effort.random.below(PENALTY);
      }
    }
    this.#failuresSinceBest++;
    this.#failuresHere++;
    if (this.#failuresHere >= DEAD_END) yield* this.#loosen(floor, deadline);
    else yield* this.#relax(MOVES.afterFailure, deadline);
  }

  /** The one that costs least for what it gains. */
  *#nextSeam(floor: Floor): Pausing<Seam | undefined> {
    const { width, height } = floor, { effort } = this.mender;
    let best: Seam | undefined, least = Infinity;
    for (const axis of AXES) {
      const seam = cheapestSeam(floor, axis, this.#penalties[axis]);
      effort.work += 100 + (floor.size >> 2);
      if (effort.isPauseDue()) yield;
      if (!seam) continue;
      const smaller = axis === "x" ? { width: width - 1, height } : { width, height: height - 1 };
      const gain = Math.max(1, this.score(floor) - this.score(smaller));
      const rate = (seam.cost + 1) / gain * (axis === this.#loosened ? RELUCTANCE : 1);
      if (rate >= least) continue;
      best = seam;
      least = rate;
    }
    return best;
  }

  /** A way out of a dead end: one more line gives things room to move, and the next cuts may go the other way. */
  *#loosen(floor: Floor, deadline: number): Pausing<void> {
    const { random } = this.mender.effort, axis = random.pick(AXES);
    const from = this.score(floor) > this.score(this.best!) * DRIFT ? this.best! : floor;
    const line = random.below((axis === "x" ? from.width : from.height) + 1);
    if (!(yield* this.#tryAdopting(withLines(from, axis, line, 1), deadline))) return;
    this.#loosened = axis;
    yield* this.#relax(MOVES.afterLoosening, deadline);
  }

  /** Shortens wire, and moves things about, with no clash at any time. */
  *#relax(movesPerThing: number, deadline: number): Pausing<void> {
    const floor = this.#floor!, { effort } = this.mender, { random } = effort;
    const shuffler = new Shuffler(floor, this.mender, this.#everything);
    floor.fines.fill(FORBIDDING_FINE);
    for (let i = 0; i < movesPerThing * floor.spots.length && effort.work < deadline; i++) {
      shuffler.tryMoving(random.below(floor.spots.length), TEMPERATURE, true);
      if (random.below(MOVES_PER_REROUTE) === 0) shuffler.tryRerouting(random.below(floor.wires.length));
      if (effort.isPauseDue()) yield;
    }
  }
}
