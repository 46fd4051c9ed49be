import { Random } from "../game/random.ts";

/** A few milliseconds' worth. */
const WORK_BETWEEN_PAUSES = 50_000;

/** A search that stops now and then, so that its caller can report or give up. */
export type Pausing<Result> = Generator<void, Result, void>;

/** The chance and the work of one search. A unit of work takes about as long as one step of a path search. */
export class Effort {
  readonly random: Random;
  work = 0;
  #lastPause = 0;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  isPauseDue(): boolean {
    if (this.work - this.#lastPause < WORK_BETWEEN_PAUSES) return false;
    this.#lastPause = this.work;
    return true;
  }

  /**
   * How much worse a move may make things and still be kept. The spread is exponential, with straight lines between
   * the powers of two, as engines may differ in the last bit of a logarithm.
   */
  tolerance(temperature: number): number {
    const draw = 1 + this.random.below(1 << 20), wholeBits = 31 - Math.clz32(draw);
    return temperature * Math.LN2 * (21 - wholeBits - draw / (1 << wholeBits));
  }
}
