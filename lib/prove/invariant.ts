import { Random } from "../game/random.ts";
import { HIGH, LiteralSim, LOW } from "../game/sim/literal.ts";
import {
  constant,
  FALSE,
  type Formula,
  formulaOf,
  isNegated,
  negatedIf,
  nodeOf,
} from "../game/formula/formula.ts";
import type { FormulaGraph } from "../game/formula/graph.ts";
import { hasBit } from "./bits.ts";
import type { CircuitPair, PairState } from "./miter.ts";

const GUESSING_STEPS = 400;

/** All that an invariant speaks of. FALSE is among them so that it can say "never" and "always". */
export const signalsOf = ({ inputs, reference, candidate }: PairState): Formula[] => [
  FALSE,
  ...inputs,
  ...reference,
  ...candidate,
];

/** A claim that some signals of the two circuits are always equal, or always opposite, at rest. */
export class Invariant {
  /** For each signal, the first of its class, negated if the two are opposite. Signals stand in for nodes. */
  #leaders: Formula[];

  /** The strongest claim that fits one state: every signal is constant. */
  constructor(readonly pair: CircuitPair, values: boolean[]) {
    this.#leaders = values.map(constant);
  }

  /** Splits the classes that a state tells apart. The first signal to leave a class leads all that do. */
  weaken(values: boolean[]): void {
    const successors = new Map<number, Formula>();
    this.#leaders = this.#leaders.map((leader, signal) => {
      const first = nodeOf(leader), isOpposite = isNegated(leader);
      if ((values[signal] !== values[first]) === isOpposite) return leader;
      if (!successors.has(first)) successors.set(first, negatedIf(isOpposite, formulaOf(signal)));
      return negatedIf(isOpposite, successors.get(first)!);
    });
  }

  /** Stands for every state that fits the claim, with one variable for each class. */
  anyState(graph: FormulaGraph): PairState {
    const signals = [FALSE];
    for (let signal = 1; signal < this.#leaders.length; signal++) {
      const leads = nodeOf(this.#leaders[signal]) === signal;
      signals.push(leads ? graph.newVariable() : this.#claimed(signal, signals));
    }
    const inputsEnd = 1 + this.pair.spec.inputs.bits,
      referenceEnd = inputsEnd + this.pair.reference.netCount * 2;
    return {
      inputs: signals.slice(1, inputsEnd),
      reference: signals.slice(inputsEnd, referenceEnd),
      candidate: signals.slice(referenceEnd),
    };
  }

  brokenAt(graph: FormulaGraph, state: PairState): Formula {
    const signals = signalsOf(state);
    return graph.any(signals.map((actual, signal) => graph.xor(actual, this.#claimed(signal, signals))));
  }

  /** What a signal must be, going by its leader. */
  #claimed(signal: number, signals: Formula[]): Formula {
    const leader = this.#leaders[signal];
    return negatedIf(isNegated(leader), signals[nodeOf(leader)]);
  }
}

/**
 * A first claim for clk low and one for clk high, or just one if there is no clock. The random steps only save
 * the solver work: nothing is believed until the induction has shown it.
 */
export function guessInvariants(pair: CircuitPair): Invariant[] {
  const { spec } = pair, random = new Random(1);
  const sims = [new LiteralSim(pair.reference), new LiteralSim(pair.candidate)];
  const invariants: Invariant[] = [];
  for (let step = 0, inputs = 0; step < GUESSING_STEPS; step++) {
    const values = [false];
    for (let bit = 0; bit < spec.inputs.bits; bit++) values.push(hasBit(inputs, bit));
    for (const sim of sims) {
      sim.step(inputs);
      for (const value of sim.values) values.push(value === HIGH, value === LOW);
    }
    const clockLevel = inputs & spec.clock ? 1 : 0;
    invariants[clockLevel] ??= new Invariant(pair, values);
    invariants[clockLevel].weaken(values);
    const movesClock = spec.clock !== 0 && step % 2 === 1;
    if (movesClock) inputs ^= spec.clock;
    else inputs = (random.below(2 ** spec.inputs.bits) & ~spec.clock) | (inputs & spec.clock);
  }
  return invariants;
}
