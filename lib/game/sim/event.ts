import { type Netlist, netsFedBy, type PerNet } from "../netlist.ts";
import { HIGH, LOW, roundLimit } from "./literal.ts";
import { fillTail, type Frame, type Tail, tailOf } from "./tail.ts";
import { Drivers, WordSim } from "./words.ts";

/** Circuits that work are at rest by this round, so only after it is looking for a repeat worth its cost. */
const PLAIN_ROUNDS = 128;
/** Nor does one of their steps take more work than this. */
const ORDINARY_WORK = { perRelay: 4, besides: 50_000 };
const FIRST_SPAN = 16;
/** Rounds times nets in the longest period that is kept whole. */
const MAX_PERIOD_SIZE = 8_000_000;
/** The work that a page can wait for. */
export const PAGE_ALLOWANCE = 4_000_000;

/** Runs the same rounds as the literal simulator, but recomputes only the nets whose drivers changed. */
export class EventSim extends WordSim {
  /** For each net, the copies in which it is driven with both 1 and 0. */
  readonly clash: Int32Array;
  /** How many times a net has been recomputed. */
  work = 0;
  #allowance = Infinity;
  #workWhenAllowed = 0;
  #tail?: Tail;
  /** The copies in which the last round changed a net. */
  #moving = 0;
  readonly #drivers: Drivers;
  readonly #fed: PerNet;
  readonly #isDue: Uint8Array;
  readonly #due: Int32Array;
  #dueCount = 0;
  /** Three words for each net that the last round changed: the net, and its new `high` and `low`. */
  readonly #changes: Int32Array;
  #changesEnd = 0;
  #clashCount = 0;

  constructor(netlist: Netlist, storage?: Int32Array) {
    super(netlist, storage);
    this.#drivers = new Drivers(netlist);
    this.#fed = netsFedBy(netlist);
    this.clash = new Int32Array(netlist.netCount);
    this.#isDue = new Uint8Array(netlist.netCount);
    this.#due = new Int32Array(netlist.netCount);
    this.#changes = new Int32Array(netlist.netCount * 3);
    this.recomputeAll();
  }

  /** Whether another round is known to change nothing in any copy. */
  protected get isAtRest(): boolean {
    return this.#dueCount === 0 && !this.oscillating;
  }

  /**
   * For showing a board, never for judging it. From now on a step that takes more than this much work stops where it
   * is and counts as oscillating. Once the steps together have taken that much, so does any that is not ordinary.
   */
  allow(work: number): void {
    this.#allowance = work;
    this.#workWhenAllowed = this.work;
  }

  powerOn(): void {
    this.high.fill(0);
    this.low.fill(0);
    this.recomputeAll();
  }

  /** Puts every copy in the state that `values` gave. */
  restore(values: Uint8Array): void {
    for (let net = 0; net < values.length; net++) {
      this.high[net] = values[net] === HIGH ? -1 : 0;
      this.low[net] = values[net] === LOW ? -1 : 0;
    }
    this.recomputeAll();
  }

  /** To be called when net values were changed from outside. */
  recomputeAll(): void {
    this.#isDue.fill(1);
    for (let net = 0; net < this.#due.length; net++) this.#due[net] = net;
    this.#dueCount = this.#due.length;
  }

  stepWords(inputs: Int32Array): void {
    this.#drivers.setInputs(inputs);
    for (const net of this.netlist.inputs) {
      if (!this.#isDue[net]) this.#due[this.#dueCount++] = net;
      this.#isDue[net] = 1;
    }
    const { perRelay, besides } = ORDINARY_WORK;
    const ordinaryEnd = this.work + this.#dueCount + perRelay * this.netlist.relays.out.length + besides;
    const isSpent = this.work - this.#workWhenAllowed > this.#allowance;
    const limit = roundLimit(this.netlist);
    // What oscillated in the last step most likely still does.
    const plainRounds = isSpent ? limit : this.oscillating ? 1 : Math.min(limit, PLAIN_ROUNDS);
    let round = 0;
    do this.#round(); while (++round < plainRounds && this.#moving && this.work < ordinaryEnd);
    if (this.#moving && round < limit && !isSpent) this.#runOut(limit - round);
    this.oscillating = this.#moving;
    this.shorted = this.#clashCount && this.clash.reduce((copies, clash) => copies | clash, 0);
  }

  #round(): void {
    const { high, low, clash } = this;
    const drivers = this.#drivers, due = this.#due, isDue = this.#isDue, changes = this.#changes;
    let end = 0, moving = 0;
    this.work += this.#dueCount;
    for (let i = 0, count = this.#dueCount; i < count; i++) {
      const net = due[i];
      isDue[net] = 0;
      const newHigh = drivers.drive(net, high, low);
      const newLow = drivers.drivenLow & ~newHigh, newClash = drivers.drivenLow & newHigh;
      if (newClash !== clash[net]) {
        this.#clashCount += +(newClash !== 0) - +(clash[net] !== 0);
        clash[net] = newClash;
      }
      const changed = newHigh ^ high[net] | newLow ^ low[net];
      if (changed === 0) continue;
      moving |= changed;
      changes[end++] = net;
      changes[end++] = newHigh;
      changes[end++] = newLow;
    }
    const { start, items } = this.#fed;
    let dueCount = 0;
    for (let i = 0; i < end; i += 3) {
      const net = changes[i];
      high[net] = changes[i + 1];
      low[net] = changes[i + 2];
      for (let k = start[net], last = start[net + 1]; k < last; k++) {
        const fed = items[k];
        if (isDue[fed]) continue;
        isDue[fed] = 1;
        due[dueCount++] = fed;
      }
    }
    this.#dueCount = dueCount;
    this.#changesEnd = end;
    this.#moving = moving;
  }

  /** Takes the rounds that are left, skipping whole periods. */
  #runOut(rounds: number): void {
    if (this.#leap(rounds, this.work + this.#allowance)) return;
    const workEnd = this.work + this.#allowance;
    const repeat = this.#runUntilRepeat(rounds, workEnd);
    if (!repeat) return;
    for (let left = (rounds - repeat.taken) % repeat.period; left > 0; left--) this.#round();
  }

  /**
   * Takes the rounds without following each change down the tail, which for a buzzer and a long chain would be
   * quadratic. If the loops don't repeat soon enough for that, it changes no net and returns false.
   */
  #leap(rounds: number, workEnd: number): boolean {
    const tail = this.#tail ??= tailOf(this.netlist), start = this.#frame();
    if (tail.nets.length === 0) return false;
    this.#leaveOut(tail.nets);
    const repeat = this.#runUntilRepeat(rounds - 1 - tail.depth, workEnd);
    if (!repeat || repeat.period > 2 && repeat.period * this.high.length > MAX_PERIOD_SIZE) {
      this.#load(start);
      return false;
    }
    const period = Array.from({ length: repeat.period }, () => {
      const frame = this.#frame();
      this.#round();
      return frame;
    });
    fillTail(tail, this.#drivers, period);
    this.work += tail.nets.length * period.length;
    // The last round is really taken, as it tells which copies still move and which nets clash.
    this.#load(period[(rounds - 1 - repeat.taken) % period.length]);
    this.#round();
    return true;
  }

  /** Takes rounds until a state comes round again (Brent's method). Rest is a period of 1. */
  #runUntilRepeat(rounds: number, workEnd: number): { taken: number; period: number } | undefined {
    const { high, low } = this;
    let taken = 0;
    for (let span = FIRST_SPAN;; span *= 2) {
      const seen = this.#frame(), differs = new Uint8Array(high.length);
      let differing = 0;
      for (let period = 1; period <= span; period++) {
        if (taken >= rounds || this.work > workEnd) return undefined;
        this.#round();
        taken++;
        if (!this.#moving) return { taken, period: 1 };
        for (let i = 0; i < this.#changesEnd; i += 3) {
          const net = this.#changes[i];
          const now = +(high[net] !== seen.high[net] || low[net] !== seen.low[net]);
          differing += now - differs[net];
          differs[net] = now;
        }
        if (differing === 0) return { taken, period };
      }
    }
  }

  /** Until `recomputeAll`, rounds pass these nets by: they are marked as due, but are not on the list. */
  #leaveOut(nets: Int32Array): void {
    this.#isDue.fill(0);
    for (let i = 0; i < nets.length; i++) this.#isDue[nets[i]] = 1;
    this.#dueCount = 0;
    for (let net = 0; net < this.#isDue.length; net++) {
      if (!this.#isDue[net]) this.#due[this.#dueCount++] = net;
    }
    this.#isDue.fill(1);
  }

  #frame(): Frame {
    return { high: this.high.slice(), low: this.low.slice() };
  }

  #load({ high, low }: Frame): void {
    this.high.set(high);
    this.low.set(low);
    this.recomputeAll();
  }
}

/** A simulator for the page's own thread, which no board can hold up for long. */
export function simForShowing(netlist: Netlist): EventSim {
  const sim = new EventSim(netlist);
  sim.allow(PAGE_ALLOWANCE);
  return sim;
}
