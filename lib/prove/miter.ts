import type { Netlist } from "../game/netlist.ts";
import { roundLimit } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import { constant, FALSE, type Formula, not } from "../game/formula/formula.ts";
import { FormulaGraph } from "../game/formula/graph.ts";
import { hasBit } from "./bits.ts";
import { type NetFormulas, SymbolicSim } from "./symbolic.ts";

/** A circuit that is trusted, and one that is to be held to it on the legal runs of a stage. */
export interface CircuitPair {
  spec: Specification;
  reference: Netlist;
  candidate: Netlist;
}

/** Both circuits after the same steps. */
export interface PairState {
  inputs: Formula[];
  reference: NetFormulas;
  candidate: NetFormulas;
}

/** The rounds that a step may be unrolled to. A circuit that needs more stays unproved. */
const MAX_ROUNDS = 256;

/** The two circuits side by side in one graph of formulas. */
export class Miter {
  readonly graph: FormulaGraph = new FormulaGraph();
  readonly #reference: SymbolicSim;
  readonly #candidate: SymbolicSim;
  /** Coming to rest within this many rounds is no oscillation for either circuit. */
  readonly maxRounds: number;

  constructor(readonly pair: CircuitPair) {
    this.#reference = new SymbolicSim(this.graph, pair.reference);
    this.#candidate = new SymbolicSim(this.graph, pair.candidate);
    this.maxRounds = Math.min(MAX_ROUNDS, roundLimit(pair.reference), roundLimit(pair.candidate));
  }

  powerOnInputs(): Formula[] {
    const { spec } = this.pair;
    return this.#eachInput((bit) => spec.clock && !this.#isClock(bit) ? this.graph.newVariable() : FALSE);
  }

  /** The clock stays, and the other inputs become anything. */
  changed(inputs: Formula[]): Formula[] {
    return this.#eachInput((bit) => this.#isClock(bit) ? inputs[bit] : this.graph.newVariable());
  }

  /** The clock alone changes. */
  clocked(inputs: Formula[]): Formula[] {
    return this.#eachInput((bit) => this.#isClock(bit) ? not(inputs[bit]) : inputs[bit]);
  }

  /** With no state to start from, the step is the power-on. */
  step(from: PairState | undefined, inputs: Formula[], rounds: number): PairState & { moving: Formula } {
    const reference = this.#reference.step(from?.reference, inputs, rounds);
    const candidate = this.#candidate.step(from?.candidate, inputs, rounds);
    const moving = this.graph.or(reference.moving, candidate.moving);
    return { inputs, reference: reference.state, candidate: candidate.state, moving };
  }

  /** Both circuits are at rest, with no short. */
  atRest({ inputs, reference, candidate }: PairState): Formula {
    return not(this.graph.any([
      this.#reference.restless(reference, inputs),
      this.#reference.shorted(reference, inputs),
      this.#candidate.restless(candidate, inputs),
      this.#candidate.shorted(candidate, inputs),
    ]));
  }

  referenceShorted({ inputs, reference }: PairState): Formula {
    return this.#reference.shorted(reference, inputs);
  }

  /** The candidate has a short, or differs on an output that the stage checks. */
  candidateWrong({ inputs, reference, candidate }: PairState): Formula {
    const { graph } = this;
    const wanted = this.#reference.outputs(reference), checked = checkedOutputs(this.pair.spec);
    const isChecked = (tree: MaskTree, output: number): Formula => {
      if (typeof tree === "number") return constant(hasBit(tree, output));
      return graph.choose(inputs[tree.bit], isChecked(tree.set, output), isChecked(tree.clear, output));
    };
    const wrong = this.#candidate.outputs(candidate)
      .map((actual, output) => graph.and(graph.xor(actual, wanted[output]), isChecked(checked, output)));
    return graph.any([this.#candidate.shorted(candidate, inputs), ...wrong]);
  }

  #isClock(bit: number): boolean {
    return 1 << bit === this.pair.spec.clock;
  }

  #eachInput(make: (bit: number) => Formula): Formula[] {
    return Array.from({ length: this.pair.spec.inputs.bits }, (_, bit) => make(bit));
  }
}

/** A mask of outputs, or a choice of two by one input bit. */
type MaskTree = number | { bit: number; clear: MaskTree; set: MaskTree };

const checkedByStage = new WeakMap<Specification, MaskTree>();

/** Which outputs a stage checks depends on its inputs alone; compare.test.ts holds the stages to that. */
function checkedOutputs(spec: Specification): MaskTree {
  const treeFor = (inputs: number, bit: number): MaskTree => {
    if (bit < 0) return spec.expect(0, inputs).checked;
    const clear = treeFor(inputs, bit - 1), set = treeFor(inputs | 1 << bit, bit - 1);
    return clear === set ? set : { bit, clear, set };
  };
  if (!checkedByStage.has(spec)) checkedByStage.set(spec, treeFor(0, spec.inputs.bits - 1));
  return checkedByStage.get(spec)!;
}
