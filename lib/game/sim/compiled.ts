import { TRUE } from "../formula/formula.ts";
import type { Netlist } from "../netlist.ts";
import { EventSim } from "./event.ts";
import type { Outcome } from "./literal.ts";
import { unrollStep, type WordFormula, wordLayout } from "./unroll.ts";
import { compileStep, type StepFunction } from "./wasm.ts";
import { lowestCopy } from "./words.ts";

/** Compiling a kind of step costs about as much as taking this many by events. */
const WARM_UP = 2048;
const WORDS_PER_PAGE = 16_384;
/** A kind of step is numbered by these bits. */
const WAS_HIGH = 1, IS_HIGH = 2, CHANGES_OTHER_INPUTS = 4, KINDS = 8;

interface Compiled {
  run: StepFunction;
  assumes: WordFormula[];
}

/**
 * For long runs. It compiles each kind of step that comes often (the clock stays low, rises, stays high or
 * falls), and takes a step by events wherever it has no proof that the compiled one is the same.
 */
export class CompiledSim extends EventSim {
  /** How many steps ran as compiled code. */
  compiledSteps = 0;
  readonly #memory: WebAssembly.Memory;
  readonly #words: Int32Array;
  readonly #inputs: Int32Array;
  readonly #seen = new Array<number>(KINDS).fill(0);
  readonly #compiled = new Array<Compiled | undefined>(KINDS).fill(undefined);
  #wasCompiled = false;
  /** The last step's inputs, if it was the same in every copy. */
  #packedInputs?: number;

  /** `clock` is the clock's bit among the inputs, or 0. The first `warmUp` steps of each kind go by events. */
  constructor(netlist: Netlist, readonly clock: number, readonly warmUp = WARM_UP) {
    const layout = wordLayout(netlist);
    const memory = new WebAssembly.Memory({ initial: Math.ceil(layout.size / WORDS_PER_PAGE) });
    const words = new Int32Array(memory.buffer, 0, layout.size);
    super(netlist, words);
    this.#memory = memory;
    this.#words = words;
    this.#inputs = words.subarray(layout.inputs);
  }

  override step(inputs: number): Outcome {
    const before = this.#packedInputs, held = this.#inputs, { clock } = this;
    if (before === undefined) super.step(inputs);
    else {
      for (let bits = before ^ inputs; bits; bits &= bits - 1) held[lowestCopy(bits)] ^= -1;
      this.#take(kindOf(before & clock, inputs & clock, (before ^ inputs) & ~clock));
    }
    this.#packedInputs = inputs;
    return this.outcome(0);
  }

  override stepWords(inputs: Int32Array): void {
    const held = this.#inputs, clockIndex = lowestCopy(this.clock);
    const before = this.clock ? held[clockIndex] : 0, after = this.clock ? inputs[clockIndex] : 0;
    let changed = 0;
    for (let bit = 0; bit < held.length; bit++) {
      if (bit !== clockIndex) changed |= held[bit] ^ inputs[bit];
      held[bit] = inputs[bit];
    }
    this.#packedInputs = undefined;
    this.#take(isUniform(before) && isUniform(after) ? kindOf(before, after, changed) : undefined);
  }

  /** A step in which the copies' clocks differ has no kind. */
  #take(kind: number | undefined): void {
    const applies = kind !== undefined && this.isAtRest && !this.shorted;
    const step = applies ? this.#compiled[kind] ?? this.#compileIfDue(kind) : undefined;
    // Values that came from `restore` may hold a 0 where no run from power-on could.
    if (step && (this.#wasCompiled || this.#meets(step.assumes))) {
      this.compiledSteps++;
      this.#wasCompiled = step.run() === 0;
      if (this.#wasCompiled) return;
      // The nets are at rest, so one quiet round finds which of them have the short.
      this.recomputeAll();
    }
    this.#wasCompiled = false;
    super.stepWords(this.#inputs);
  }

  #meets(assumptions: WordFormula[]): boolean {
    return assumptions.every(({ word, formula }) => this.#words[word] === (formula === TRUE ? -1 : 0));
  }

  #compileIfDue(kind: number): Compiled | undefined {
    if (this.#seen[kind]++ !== this.warmUp) return undefined;
    const step = unrollStep(this.netlist, {
      clock: this.clock,
      wasHigh: (kind & WAS_HIGH) !== 0,
      isHigh: (kind & IS_HIGH) !== 0,
      changesOtherInputs: (kind & CHANGES_OTHER_INPUTS) !== 0,
    });
    if (!step) return undefined;
    const run = compileStep(step, this.#memory);
    if (run) this.#compiled[kind] = { run, assumes: step.assumes };
    return this.#compiled[kind];
  }
}

const isUniform = (copies: number): boolean => copies === 0 || copies === -1;

function kindOf(clockBefore: number, clockAfter: number, otherChanges: number): number {
  return (clockBefore ? WAS_HIGH : 0) | (clockAfter ? IS_HIGH : 0) |
    (otherChanges ? CHANGES_OTHER_INPUTS : 0);
}
