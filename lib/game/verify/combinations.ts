import { signalOrder } from "../netlist.ts";
import { Random } from "../random.ts";
import type { EventSim } from "../sim/event.ts";
import { OrderedSim } from "../sim/ordered.ts";
import { COPIES, lowestCopy, transpose, type WordSim } from "../sim/words.ts";
import type { Specification } from "../stage.ts";
import type { Finding, Work } from "./report.ts";
import { copiesUnlike, failedCopies } from "./run.ts";

const MIN_SHUFFLED_STEPS = 65_536;
const WANDERING_STEPS = 16_384;
/** Steps that each copy takes in one stretch, and those that it takes beforehand to fall into step. */
const STRETCH = 1024, RUN_UP = 32;

/** Takes a step in each copy of a board that should have no memory. */
class Checker {
  /** To be filled with each copy's inputs before `step`. */
  readonly inputs = new Int32Array(COPIES);
  readonly #expected = new Int32Array(COPIES);
  readonly #checked = new Int32Array(COPIES);
  readonly #reference?: WordSim;

  constructor(readonly spec: Specification, readonly sim: WordSim) {
    const { behaviour } = spec;
    if ("reference" in behaviour) {
      this.#reference = new OrderedSim(behaviour.reference, signalOrder(behaviour.reference)!);
    }
  }

  /** Returns the copies that failed. */
  step(): number {
    if (this.#reference) return copiesUnlike(this.sim, this.#reference, transpose(this.inputs));
    for (let copy = 0; copy < COPIES; copy++) {
      const { expected, checked } = this.spec.expect(0, this.inputs[copy]);
      this.#expected[copy] = expected;
      this.#checked[copy] = checked;
    }
    this.sim.stepWords(transpose(this.inputs));
    return failedCopies(this.sim, transpose(this.#expected), transpose(this.#checked));
  }
}

/** For a board without feedback: every input in counting order, so the first to fail is the simplest. */
export function* checkEveryCombination(spec: Specification, sim: WordSim): Work<Finding> {
  const count = 2 ** spec.inputs.bits;
  const checker = new Checker(spec, sim);
  for (let first = 0; first < count; first += COPIES) {
    for (let copy = 0; copy < COPIES; copy++) checker.inputs[copy] = first + copy & count - 1;
    const failed = checker.step();
    if (failed) return { failing: [0, first + lowestCopy(failed)] };
    if (first % 1024 === 0) yield first / count;
  }
  return { basis: { kind: "inputs", count } };
}

/** Every input in counting order, then all of them again, shuffled, once or more. */
export function countingThenShuffled(count: number): Int32Array {
  const random = new Random(count);
  const sequence = new Int32Array(count + Math.max(count, MIN_SHUFFLED_STEPS)).map((_, i) => i % count);
  for (let start = count; start < sequence.length; start += count) {
    random.shuffle(sequence.subarray(start, start + count));
  }
  return sequence;
}

/** Each bit goes up and down alone from all 0s, then down and up from all 1s, and then they wander one at a time. */
function oneBitAtATime(bits: number): number[] {
  const random = new Random(bits), steps: number[] = [];
  for (const base of [0, 2 ** bits - 1]) {
    steps.push(base);
    for (let bit = 0; bit < bits; bit++) steps.push(base ^ 1 << bit, base);
  }
  for (let i = 0; i < WANDERING_STEPS; i++) steps.push(steps[steps.length - 1] ^ 1 << random.below(bits));
  return steps;
}

/** The run for a board with feedback. In counting order and shuffled, most bits never change alone. */
export function unbrokenRun(bits: number): Int32Array {
  const everyInput = countingThenShuffled(2 ** bits), alone = oneBitAtATime(bits);
  const run = new Int32Array(everyInput.length + alone.length);
  run.set(everyInput);
  run.set(alone, everyInput.length);
  return run;
}

/**
 * For a board with feedback: one unbroken run, since what it remembers early may show only much later.
 * Each copy takes one stretch of the run from a guessed state, and counts only if the copy before it
 * really ends in that state. The result is exactly that of taking the steps one by one.
 */
export function* checkUnbrokenRun(spec: Specification, sim: EventSim, sequence: Int32Array): Work<Finding> {
  const checker = new Checker(spec, sim);
  const last = sequence.length - 1;
  const failingAt = (step: number): Finding => ({ failing: sequence.subarray(0, step + 1) });
  sim.powerOn();
  checker.inputs.fill(sequence[0]);
  if (checker.step()) return failingAt(0);

  for (let taken = 0; taken < last;) {
    const stretch = Math.min(STRETCH, Math.ceil((last - taken) / COPIES));
    // Staying at a step changes nothing, so copies wait at either end of the run.
    const stepAt = (offset: number): number => {
      for (let copy = 0; copy < COPIES; copy++) {
        checker.inputs[copy] = sequence[Math.min(last, Math.max(taken, taken + copy * stretch + offset))];
      }
      return checker.step();
    };
    for (let offset = -RUN_UP; offset <= 0; offset++) stepAt(offset);
    const guessedHigh = sim.high.slice(), guessedLow = sim.low.slice();

    let failure: { copy: number; step: number } | undefined;
    for (let offset = 1; offset <= stretch && failure?.copy !== 0; offset++) {
      const failed = stepAt(offset), copy = lowestCopy(failed);
      if (failed && copy < (failure?.copy ?? COPIES)) {
        failure = { copy, step: taken + copy * stretch + offset };
      }
      if (offset % 32 === 0) yield taken / last;
    }

    let misguessed = 0;
    guessedHigh.forEach((high, net) =>
      misguessed |= sim.high[net] << 1 ^ high | sim.low[net] << 1 ^ guessedLow[net]
    );
    const trusted = misguessed & ~1 ? lowestCopy(misguessed & ~1) : COPIES;
    if (failure && failure.copy < trusted) return failingAt(failure.step);
    sim.restore(sim.values(trusted - 1));
    taken += trusted * stretch;
  }
  return { basis: { kind: "inputs-and-shuffled", count: 2 ** spec.inputs.bits } };
}
