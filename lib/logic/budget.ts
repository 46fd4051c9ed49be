// Counts work in place of time, so that an answer, or the lack of one, is the same on every machine.
import type { Work } from "../game/verify/report.ts";

export class OverBudget extends Error {}

/** Made once, as it is thrown often and nobody reads its stack. */
const PAUSE = new Error("The slice is used up.");

/** A few milliseconds of work. */
const SLICE = 20_000;

export class Budget {
  #spent = 0;
  #sliceEnd = SLICE;
  #mayInterrupt = false;

  constructor(readonly limit: number) {}

  get spent(): number {
    return this.#spent;
  }

  spend(work: number): void {
    this.#spent += work;
    if (this.#spent <= this.#sliceEnd) return;
    if (this.#spent > this.limit) throw new OverBudget();
    if (this.#mayInterrupt) throw PAUSE;
  }

  /** Spends, and stops for a moment if that ends the slice. */
  *pace(work: number): Work<void> {
    this.spend(work);
    if (this.#spent > this.#sliceEnd) yield this.#startSlice(SLICE);
  }

  /**
   * Slices an operation that can't yield, by breaking it off and starting it again. It must be safe to repeat, and
   * should remember what it has worked out. In case it forgets, each try is allowed a little longer.
   */
  *run<Result>(operation: () => Result): Work<Result> {
    for (let slice = SLICE;; slice += slice >> 4) {
      this.#mayInterrupt = true;
      try {
        return operation();
      } catch (error) {
        if (error !== PAUSE) throw error;
      } finally {
        this.#mayInterrupt = false;
      }
      yield this.#startSlice(slice);
    }
  }

  /** Returns the share of the budget that is spent. */
  #startSlice(length: number): number {
    this.#sliceEnd = Math.min(this.limit, this.#spent + length);
    return this.#spent / this.limit;
  }
}
