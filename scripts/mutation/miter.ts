import type { Netlist } from "../../lib/game/netlist.ts";
import { roundLimit } from "../../lib/game/sim/literal.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { FALSE, Logic, not, TRUE } from "./logic.ts";
import type { Literal } from "./solver.ts";
import { type State, SymbolicSim } from "./symbolic.ts";

/** A board that passes its stage, and a mutant of it. */
export interface Pair {
  spec: Specification;
  original: Netlist;
  mutant: Netlist;
}

/** Both circuits after the same steps. */
export interface Moment {
  inputs: Literal[];
  original: State;
  mutant: State;
}

/** The rounds that a step may be unrolled to. A circuit that needs more stays unproved. */
const MAX_ROUNDS = 256;

/** The two circuits side by side in one graph of formulas. */
export class Miter {
  readonly logic: Logic = new Logic();
  readonly #original: SymbolicSim;
  readonly #mutant: SymbolicSim;
  /** Coming to rest within this many rounds is no oscillation for either circuit. */
  readonly maxRounds: number;

  constructor(readonly pair: Pair) {
    this.#original = new SymbolicSim(this.logic, pair.original);
    this.#mutant = new SymbolicSim(this.logic, pair.mutant);
    this.maxRounds = Math.min(MAX_ROUNDS, roundLimit(pair.original), roundLimit(pair.mutant));
  }

  powerOnInputs(): Literal[] {
    const { spec } = this.pair;
    return this.#eachInput((bit) => spec.clock && !this.#isClock(bit) ? this.logic.variable() : FALSE);
  }

  /** The clock stays, and the other inputs become anything. */
  changed(inputs: Literal[]): Literal[] {
    return this.#eachInput((bit) => this.#isClock(bit) ? inputs[bit] : this.logic.variable());
  }

  /** The clock alone changes. */
  clocked(inputs: Literal[]): Literal[] {
    return this.#eachInput((bit) => this.#isClock(bit) ? not(inputs[bit]) : inputs[bit]);
  }

  /** With no moment to start from, the step is the power-on. */
  step(from: Moment | undefined, inputs: Literal[], rounds: number): Moment & { moving: Literal } {
    const original = this.#original.step(from?.original, inputs, rounds);
    const mutant = this.#mutant.step(from?.mutant, inputs, rounds);
    const moving = this.logic.or(original.moving, mutant.moving);
    return { inputs, original: original.state, mutant: mutant.state, moving };
  }

  /** Both circuits are at rest, with no short. */
  atRest({ inputs, original, mutant }: Moment): Literal {
    return not(this.logic.any([
      this.#original.restless(original, inputs),
      this.#original.shorted(original, inputs),
      this.#mutant.restless(mutant, inputs),
      this.#mutant.shorted(mutant, inputs),
    ]));
  }

  originalShorted({ inputs, original }: Moment): Literal {
    return this.#original.shorted(original, inputs);
  }

  /** The mutant has a short, or differs on an output that the stage checks. */
  mutantWrong({ inputs, original, mutant }: Moment): Literal {
    const { logic } = this;
    const wanted = this.#original.outputs(original), checked = checkedOutputs(this.pair.spec);
    const isChecked = (tree: MaskTree, output: number): Literal =>
      typeof tree === "number"
        ? tree >> output & 1 ? TRUE : FALSE
        : logic.choose(inputs[tree.bit], isChecked(tree.set, output), isChecked(tree.clear, output));
    const wrong = this.#mutant.outputs(mutant)
      .map((actual, output) => logic.and(logic.differ(actual, wanted[output]), isChecked(checked, output)));
    return logic.any([this.#mutant.shorted(mutant, inputs), ...wrong]);
  }

  #isClock(bit: number): boolean {
    return 1 << bit === this.pair.spec.clock;
  }

  #eachInput(make: (bit: number) => Literal): Literal[] {
    return Array.from({ length: this.pair.spec.inputs.bits }, (_, bit) => make(bit));
  }
}

/** A mask of outputs, or a choice of two by one input bit. */
type MaskTree = number | { bit: number; clear: MaskTree; set: MaskTree };

const checkedByStage = new WeakMap<Specification, MaskTree>();

/** Which outputs a stage checks depends on its inputs alone; prove.test.ts holds the stages to that. */
function checkedOutputs(spec: Specification): MaskTree {
  const treeFor = (inputs: number, bit: number): MaskTree => {
    if (bit < 0) return spec.expect(0, inputs).checked;
    const clear = treeFor(inputs, bit - 1), set = treeFor(inputs | 1 << bit, bit - 1);
    return clear === set ? set : { bit, clear, set };
  };
  if (!checkedByStage.has(spec)) checkedByStage.set(spec, treeFor(0, spec.inputs.bits - 1));
  return checkedByStage.get(spec)!;
}
