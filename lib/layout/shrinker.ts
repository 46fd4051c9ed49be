// Takes one start, makes it legal, and then cuts seam after seam out of it.
import type { Size } from "../game/model.ts";
import type { Pausing } from "./effort.ts";
import { Floor, STEP } from "./floor.ts";
import type { Mender } from "./mender.ts";
import { type Arrangement, type Plan, pointOf } from "./plan.ts";
import { clashingCells, mendAll, repair } from "./repair.ts";
import { cheapestSeam, type Seam, withoutSeam } from "./seam.ts";
import { Shuffler } from "./shuffler.ts";
import { type Axis, withLines } from "./stretching.ts";
import { TUNING } from "./tuning.ts";

const AXES: readonly Axis[] = ["x", "y"];

export class Shrinker {
  /** The best legal arrangement so far. */
  best?: Arrangement;
  /** Cuts that have failed since the best was found. */
  failures = 0;
  #start: Arrangement;
  #floor?: Floor;
  /** By axis and cell: what is added to a seam's cost where cuts have failed. */
  #penalties = { x: new Int32Array(0), y: new Int32Array(0) };
  #failuresHere = 0;
  readonly #everything: ReadonlySet<number>;

  constructor(
    readonly plan: Plan,
    start: Arrangement,
    readonly mender: Mender,
    readonly score: (size: Size) => number,
  ) {
    this.#start = start;
    this.#everything = new Set(plan.things.keys());
  }

  /** Goes on until the count of work reaches the deadline, or so many cuts have failed. */
  *run(deadline: number, mostFailures: number): Pausing<void> {
    const { effort } = this.mender;
    while (effort.work < deadline && this.failures < mostFailures) {
      if (this.#floor) yield* this.#cut(this.#floor, deadline);
      else yield* this.#legalise(deadline);
      if (effort.isPauseDue()) yield;
    }
  }

  #floorOf(arrangement: Arrangement): Floor {
    const floor = new Floor(this.plan, arrangement, TUNING.fine);
    this.mender.effort.work += 200 + (floor.size >> 2);
    return floor;
  }

  #adopt(floor: Floor): void {
    floor.fines.fill(TUNING.fine);
    this.#floor = floor;
    this.#penalties = { x: new Int32Array(floor.size), y: new Int32Array(floor.size) };
    this.#failuresHere = 0;
    if (this.best && this.score(floor) >= this.score(this.best)) return;
    this.best = floor.snapshot();
    this.failures = 0;
  }

  /** Where clashes last, the next try has more rows and columns. */
  *#legalise(deadline: number): Pausing<void> {
    const floor = this.#floorOf(this.#start), { mender } = this, { random } = mender.effort;
    if (!(yield* mendAll(floor, mender, Infinity, deadline))) {
      if (mender.effort.work < deadline) this.#start = withLines(floor, random.pick(AXES), 0, 1);
      return;
    }
    if (
      yield* repair(floor, mender, { movable: this.#everything, patience: TUNING.startPatience, deadline })
    ) {
      return this.#adopt(floor);
    }
    const cells = random.shuffle(clashingCells(floor));
    const lines = cells.slice(0, Math.ceil(cells.length / TUNING.clashesPerLine)).map((cell) => {
      const axis = random.pick(AXES), length = axis === "x" ? floor.width : floor.height;
      return { axis, line: Math.max(0, Math.min(length, pointOf(floor, cell)[axis] + random.below(2))) };
    });
    this.#start = floor.snapshot();
    for (const { axis, line } of lines.sort((a, b) => b.line - a.line).slice(0, 20)) {
      this.#start = withLines(this.#start, axis, line, 1);
    }
  }

  *#cut(floor: Floor, deadline: number): Pausing<void> {
    const { mender } = this, seam = this.#nextSeam(floor);
    if (seam) {
      const next = this.#floorOf(withoutSeam(floor, seam));
      const repairing = { movable: this.#everything, patience: TUNING.patience, deadline };
      if ((yield* mendAll(next, mender, TUNING.seamTrim)) && (yield* repair(next, mender, repairing))) {
        this.#adopt(next);
        if (seam.cost > TUNING.easy) yield* this.#relax(next, TUNING.relaxAfterGain, deadline);
        return;
      }
      const penalties = this.#penalties[seam.axis];
      for (const cell of seam.cells) penalties[cell] += 1 + mender.effort.random.below(TUNING.penalty);
    }
    this.failures++;
    if (++this.#failuresHere >= TUNING.stuck) yield* this.#loosen(floor, deadline);
    else yield* this.#relax(floor, TUNING.relax, deadline);
  }

  /** The one that costs least for what it gains. */
  #nextSeam(floor: Floor): Seam | undefined {
    const { width, height } = floor;
    let best: Seam | undefined, least = Infinity;
    for (const axis of AXES) {
      const gain = this.score(floor) -
        this.score(axis === "x" ? { width: width - 1, height } : { width, height: height - 1 });
      const seam = cheapestSeam(floor, axis, this.#penalties[axis]);
      this.mender.effort.work += 100 + (floor.size >> 2);
      if (!seam) continue;
      const rate = (seam.cost + 1) / Math.max(gain, 1) * (axis === this.#loosened ? TUNING.spare : 1);
      if (rate >= least) continue;
      best = seam;
      least = rate;
    }
    return best;
  }

  #loosened?: Axis;

  /** A way out of a dead end: one more line gives things room to move, and the next cuts may go the other way. */
  *#loosen(floor: Floor, deadline: number): Pausing<void> {
    const { mender } = this, { random } = mender.effort, axis = random.pick(AXES);
    const from = this.score(floor) > this.score(this.best!) * TUNING.drift ? this.best! : floor;
    const line = random.below((axis === "x" ? from.width : from.height) + 1);
    const next = this.#floorOf(withLines(from, axis, line, 1));
    const repairing = { movable: this.#everything, patience: TUNING.patience, deadline };
    if (!((yield* mendAll(next, mender, TUNING.seamTrim)) && (yield* repair(next, mender, repairing)))) {
      return;
    }
    this.#adopt(next);
    this.#loosened = axis;
    yield* this.#relax(next, TUNING.relaxLoose, deadline);
  }

  /** Shortens wire, and moves things about, with no clash at any time. */
  *#relax(floor: Floor, movesPerThing: number, deadline: number): Pausing<void> {
    const { mender } = this, { effort } = mender, shuffler = new Shuffler(floor, mender, this.#everything);
    floor.fines.fill(TUNING.hardFine);
    for (let i = 0; i < movesPerThing * floor.spots.length && effort.work < deadline; i++) {
      shuffler.tryMoving(effort.random.below(floor.spots.length), TUNING.heat * STEP, true);
      if (effort.random.below(TUNING.reroute) === 0) {
        shuffler.tryRerouting(effort.random.below(floor.wires.length));
      }
      if (effort.isPauseDue()) yield;
    }
  }
}
