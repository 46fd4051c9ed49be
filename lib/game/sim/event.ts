import { type Netlist, netsFedBy, type PerNet } from "../netlist.ts";
import { HIGH, LOW, roundLimit } from "./literal.ts";
import { Drivers, WordSim } from "./words.ts";

/** Circuits that work are at rest by this round, so only after it is looking for a repeat worth its cost. */
const FIRST_SNAPSHOT = 128;

/** Runs the same rounds as the literal simulator, but recomputes only the nets whose drivers changed. */
export class EventSim extends WordSim {
  /** For each net, the copies in which it is driven with both 1 and 0. */
  readonly clash: Int32Array;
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
    const limit = roundLimit(this.netlist);
    const plainRounds = Math.min(limit, FIRST_SNAPSHOT);
    let moving = -1;
    for (let round = 0; moving && round < plainRounds; round++) moving = this.#round();
    this.oscillating = moving && this.#runOut(limit - plainRounds, moving);
    this.shorted = this.#clashCount && this.clash.reduce((copies, clash) => copies | clash, 0);
  }

  /** Returns the copies in which the round changed a net. */
  #round(): number {
    const { high, low, clash } = this;
    const drivers = this.#drivers, due = this.#due, isDue = this.#isDue, changes = this.#changes;
    let end = 0, moving = 0;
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
    return moving;
  }

  /** Runs the rounds that are left. Once a state comes round again, whole periods are skipped (Brent's method). */
  #runOut(rounds: number, moving: number): number {
    const { high, low } = this;
    for (let span = FIRST_SNAPSHOT; moving && rounds > 0; span *= 2) {
      const seenHigh = high.slice(), seenLow = low.slice();
      const differs = new Uint8Array(high.length);
      let differing = 0;
      for (let period = 1; moving && rounds > 0 && period <= span; period++) {
        moving = this.#round();
        rounds--;
        for (let i = 0; i < this.#changesEnd; i += 3) {
          const net = this.#changes[i];
          const now = +(high[net] !== seenHigh[net] || low[net] !== seenLow[net]);
          differing += now - differs[net];
          differs[net] = now;
        }
        if (differing === 0) rounds %= period;
      }
    }
    return moving;
  }
}
