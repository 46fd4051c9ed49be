import { Random } from "../../lib/game/random.ts";
import { HIGH, LiteralSim, LOW } from "../../lib/game/sim/literal.ts";
import { FALSE, type Logic } from "./logic.ts";
import type { Moment, Pair } from "./miter.ts";
import type { Literal } from "./solver.ts";

const GUESSING_STEPS = 400;

/** All that an invariant speaks of. FALSE is among them so that it can say "never" and "always". */
export const signalsOf = ({ inputs, original, mutant }: Moment): Literal[] => [
  FALSE,
  ...inputs,
  ...original,
  ...mutant,
];

/** A claim that some signals of the two circuits are always equal, or always opposite, at rest. */
export class Invariant {
  /** For each signal: twice the first signal of its class, plus 1 if it is the opposite of that one. */
  #leaders: number[];

  /** The strongest claim that fits one moment: every signal is constant. */
  constructor(readonly pair: Pair, values: boolean[]) {
    this.#leaders = values.map(Number);
  }

  /** Splits the classes that a moment tells apart. */
  weaken(values: boolean[]): void {
    const splitOff = new Map<number, number>();
    this.#leaders = this.#leaders.map((leader, signal) => {
      const first = leader >> 1, opposite = leader & 1;
      if (+values[signal] === (+values[first] ^ opposite)) return leader;
      if (!splitOff.has(first)) splitOff.set(first, signal * 2 + opposite);
      return splitOff.get(first)! ^ opposite;
    });
  }

  /** Stands for every moment that fits the claim, with one variable for each class. */
  anyMoment(logic: Logic): Moment {
    const signals = [FALSE];
    this.#leaders.forEach((leader, signal) => {
      if (signal > 0) {
        signals.push(leader >> 1 === signal ? logic.variable() : signals[leader >> 1] ^ leader & 1);
      }
    });
    const inputs = signals.splice(1, this.pair.spec.inputs.bits);
    return { inputs, original: signals.splice(1, this.pair.original.netCount * 2), mutant: signals.slice(1) };
  }

  brokenAt(logic: Logic, moment: Moment): Literal {
    const signals = signalsOf(moment);
    return logic.any(
      this.#leaders.map((leader, signal) => logic.differ(signals[signal], signals[leader >> 1] ^ leader & 1)),
    );
  }
}

/**
 * A first claim for clk low and one for clk high, or just one if there is no clock. The random steps only save
 * the solver work: nothing is believed until the induction has shown it.
 */
export function guessInvariants(pair: Pair): Invariant[] {
  const { spec } = pair, random = new Random(1);
  const sims = [new LiteralSim(pair.original), new LiteralSim(pair.mutant)];
  const invariants: Invariant[] = [];
  for (let step = 0, inputs = 0; step < GUESSING_STEPS; step++) {
    const values = [false];
    for (let bit = 0; bit < spec.inputs.bits; bit++) values.push((inputs >> bit & 1) === 1);
    for (const sim of sims) {
      sim.step(inputs);
      for (const value of sim.values) values.push(value === HIGH, value === LOW);
    }
    (invariants[inputs & spec.clock ? 1 : 0] ??= new Invariant(pair, values)).weaken(values);
    inputs = spec.clock && step % 2
      ? inputs ^ spec.clock
      : random.below(2 ** spec.inputs.bits) & ~spec.clock | inputs & spec.clock;
  }
  return invariants;
}
