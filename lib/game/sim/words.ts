import { type Netlist, relaysDriving } from "../netlist.ts";
import { HIGH, LOW, type Outcome, Z } from "./literal.ts";

/** A word holds one bit from each of this many independent copies of a circuit. */
export const COPIES = 32;

/** Turns 32 packed values into one word per bit, or back, in place. */
export function transpose(words: Int32Array): Int32Array {
  for (let span = 16, mask = 0xffff; span > 0; span >>= 1, mask ^= mask << span) {
    for (let i = 0; i < COPIES; i = i + span + 1 & ~span) {
      const swap = (words[i] >>> span ^ words[i + span]) & mask;
      words[i] ^= swap << span;
      words[i + span] ^= swap;
    }
  }
  return words;
}

export const lowestCopy = (copies: number): number => 31 - Math.clz32(copies & -copies);

/** Simulates 32 copies of a circuit at once, one in each bit of every word. */
export abstract class WordSim {
  /** For each net, the copies in which it is 1. */
  readonly high: Int32Array;
  /** For each net, the copies in which it is 0. In the rest it is Z. */
  readonly low: Int32Array;
  /** The copies that had a short after the last step. It says nothing of those that oscillated. */
  shorted = 0;
  oscillating = 0;
  readonly #inputWords: Int32Array;

  constructor(readonly netlist: Netlist, storage: Int32Array = new Int32Array(netlist.netCount * 2)) {
    this.high = storage.subarray(0, netlist.netCount);
    this.low = storage.subarray(netlist.netCount, netlist.netCount * 2);
    this.#inputWords = new Int32Array(netlist.inputs.length);
  }

  /** Sets the inputs, one word per bit, and lets every copy rest. */
  abstract stepWords(inputs: Int32Array): void;

  /** Takes the same step in every copy. */
  step(inputs: number): Outcome {
    const words = this.#inputWords;
    for (let bit = 0; bit < words.length; bit++) words[bit] = -(inputs >> bit & 1);
    this.stepWords(words);
    return this.outcome(0);
  }

  outcome(copy: number): Outcome {
    return this.oscillating >> copy & 1 ? "oscillation" : this.shorted >> copy & 1 ? "short" : "rest";
  }

  outputs(copy = 0): number {
    const { outputs } = this.netlist;
    let bits = 0;
    for (let bit = 0; bit < outputs.length; bit++) bits |= (this.high[outputs[bit]] >> copy & 1) << bit;
    return bits;
  }

  /** Z, LOW or HIGH for each net. */
  values(copy = 0): Uint8Array {
    const values = new Uint8Array(this.high.length);
    for (let net = 0; net < values.length; net++) {
      values[net] = this.high[net] >> copy & 1 ? HIGH : this.low[net] >> copy & 1 ? LOW : Z;
    }
    return values;
  }
}

/** What drives each net, laid out for working out one net at a time. */
export class Drivers {
  readonly #start: Int32Array;
  /** Three words a relay: its coil's net, its input's net, and all ones if it is on by default. */
  readonly #relays: Int32Array;
  readonly #sourceHigh: Int32Array;
  readonly #sourceLow: Int32Array;
  /** For each input bit, all ones if a constant drives its net as well. */
  readonly #constant: Int32Array;
  /** Set by `drive`: the copies in which something drives 0. */
  drivenLow = 0;

  constructor(readonly netlist: Netlist) {
    const { start, items } = relaysDriving(netlist);
    const { coil, in: input, defaultOn } = netlist.relays;
    this.#start = start.map((index) => index * 3);
    this.#relays = new Int32Array(items.length * 3);
    items.forEach((relay, i) => {
      this.#relays[i * 3] = coil[relay];
      this.#relays[i * 3 + 1] = input[relay];
      this.#relays[i * 3 + 2] = -defaultOn[relay];
    });
    this.#sourceHigh = new Int32Array(netlist.netCount);
    this.#sourceLow = new Int32Array(netlist.netCount);
    for (const net of netlist.ones) this.#sourceHigh[net] = -1;
    this.#constant = netlist.inputs.map((net) => this.#sourceHigh[net]);
  }

  setInputs(words: Int32Array): void {
    const nets = this.netlist.inputs;
    for (let bit = 0; bit < nets.length; bit++) {
      this.#sourceHigh[nets[bit]] = this.#constant[bit];
      this.#sourceLow[nets[bit]] = 0;
    }
    for (let bit = 0; bit < nets.length; bit++) {
      this.#sourceHigh[nets[bit]] |= words[bit];
      this.#sourceLow[nets[bit]] |= ~words[bit];
    }
  }

  /** Returns the copies in which something drives the net with 1, and sets `drivenLow`. */
  drive(net: number, high: Int32Array, low: Int32Array): number {
    const relays = this.#relays;
    let drivenHigh = this.#sourceHigh[net], drivenLow = this.#sourceLow[net];
    for (let i = this.#start[net], end = this.#start[net + 1]; i < end; i += 3) {
      const closed = high[relays[i]] ^ relays[i + 2];
      drivenHigh |= closed & high[relays[i + 1]];
      drivenLow |= closed & low[relays[i + 1]];
    }
    this.drivenLow = drivenLow;
    return drivenHigh;
  }
}
