import type { Netlist } from "../game/netlist.ts";
import { roundLimit } from "../game/sim/literal.ts";
import { COPIES, Drivers, transpose, WordSim } from "../game/sim/words.ts";

/** Packed inputs for each copy. */
export type Inputs = Int32Array;

export const forEachCopy = (value: (copy: number) => number): Int32Array =>
  Int32Array.from({ length: COPIES }, (_, copy) => value(copy));

export const wordsOf = (inputs: Inputs): Int32Array => transpose(inputs.slice());

/** The rules' rounds in 32 copies, for a caller that looks on or steps in between them. It counts its work. */
export class WatchedSim extends WordSim {
  /** Every net's `high`, then every net's `low`. */
  readonly state: Int32Array;
  readonly #next: Int32Array;
  readonly #drivers: Drivers;
  readonly #driven: Int32Array;
  /** In nets and relays looked at. */
  work = 0;

  constructor(netlist: Netlist, readonly budget: number) {
    const state = new Int32Array(netlist.netCount * 2);
    super(netlist, state);
    this.state = state;
    this.#next = state.slice();
    this.#drivers = new Drivers(netlist);
    this.#driven = Int32Array.from(new Set([...netlist.inputs, ...netlist.ones, ...netlist.relays.out]));
  }

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  /**
   * Runs until every copy rests, or the budget is spent, which leaves them `oscillating`. `afterRound` may give
   * new inputs for the next round. Returns the last round that changed a net, counting from 0.
   */
  stepWords(inputs: Int32Array, afterRound?: (round: number) => Int32Array | void): number {
    this.#drivers.setInputs(inputs);
    const limit = roundLimit(this.netlist);
    let last = 0;
    this.oscillating = -1;
    for (let round = 0; round < limit && !this.isSpent; round++) {
      this.oscillating = this.#round();
      if (this.oscillating) last = round;
      const changed = afterRound?.(round);
      if (changed) this.#drivers.setInputs(changed);
      else if (!this.oscillating) break;
    }
    return last;
  }

  /** Returns the copies in which a net changed. */
  #round(): number {
    const { high, low } = this, drivers = this.#drivers, driven = this.#driven, next = this.#next;
    let moving = 0;
    this.shorted = 0;
    for (let i = 0; i < driven.length; i++) {
      const net = driven[i], newHigh = drivers.drive(net, high, low), newLow = drivers.drivenLow & ~newHigh;
      this.shorted |= drivers.drivenLow & newHigh;
      moving |= newHigh ^ high[net] | newLow ^ low[net];
      next[net] = newHigh;
      next[high.length + net] = newLow;
    }
    this.state.set(next);
    this.work += high.length + this.netlist.relays.out.length;
    return moving;
  }
}
