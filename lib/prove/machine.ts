// A claim's circuits and its stage, taking steps together on diagrams.
import { constant, FALSE, not, TRUE } from "../game/formula/formula.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Variable } from "../logic/diagrams.ts";
import { packBits } from "./bits.ts";
import type { Claim } from "./claim.ts";
import { type Observed, type Rest, SymbolicSim } from "./symbolic.ts";

/** `kept` has the kept nets of each circuit in turn. */
export interface State extends Rest {
  stored: Diagram[];
}

export interface Outcome {
  after: State;
  /** Where the step breaks the claim, and where it keeps it and the run goes on. */
  wrong: Diagram;
  right: Diagram;
}

export class Machine {
  readonly #sims: SymbolicSim[];
  readonly #clockBit: number;

  constructor(readonly claim: Claim) {
    this.#sims = claim.circuits.map((netlist) => new SymbolicSim(claim.diagrams, netlist));
    this.#clockBit = claim.spec.clock ? 31 - Math.clz32(claim.spec.clock) : -1;
  }

  withClock(inputs: Diagram[], isHigh: boolean): Diagram[] {
    return inputs.map((input, bit) => bit === this.#clockBit ? constant(isHigh) : input);
  }

  /** The steps of a run, for one choice of the variables. */
  runFor(steps: Diagram[][], example: ReadonlySet<Variable>): number[] {
    return steps.map((inputs) => packBits(inputs.map((input) => this.claim.diagrams.holds(input, example))));
  }

  /** Takes a step from power-on, or from a state that is at rest wherever `care` holds. */
  *step(from: State | undefined, inputs: Diagram[], care: Diagram): Work<Outcome> {
    const { claim } = this, kept: Diagram[][] = [], oscillating: Diagram[] = [];
    for (const [circuit, sim] of this.#sims.entries()) {
      const result = yield* sim.step(from && this.#restOf(circuit, from), inputs, care);
      kept.push(result.kept);
      oscillating.push(result.oscillating);
    }
    let stored = from?.stored ?? claim.variables.stored.map(() => FALSE);
    const rises = from?.inputs[this.#clockBit] === FALSE && inputs[this.#clockBit] === TRUE;
    if (rises && claim.next) stored = yield* claim.next(stored, inputs);
    return yield* this.judge({ inputs, stored, kept: kept.flat() }, care, oscillating);
  }

  *judge(state: State, care: Diagram, oscillating: Diagram[] = []): Work<Outcome> {
    const { claim } = this, { diagrams } = claim, observed: Observed[] = [];
    for (const [circuit, sim] of this.#sims.entries()) {
      const { outputs, faulty } = yield* sim.observe(this.#restOf(circuit, state), care);
      observed.push({
        outputs,
        faulty: yield* diagrams.budget.run(() => diagrams.or(faulty, oscillating[circuit] ?? FALSE)),
      });
    }
    const { wrong, ended } = yield* claim.judge(state.stored, state.inputs, observed);
    return yield* diagrams.budget.run(() => {
      const judged = diagrams.and(care, not(ended));
      return { after: state, wrong: diagrams.and(judged, wrong), right: diagrams.and(judged, not(wrong)) };
    });
  }

  *redriven(state: State): Work<Diagram[]> {
    const kept: Diagram[][] = [];
    for (const [circuit, sim] of this.#sims.entries()) {
      kept.push(yield* sim.redriven(this.#restOf(circuit, state)));
    }
    return kept.flat();
  }

  #restOf(circuit: number, { inputs, kept }: State): Rest {
    const sizes = this.#sims.map(({ loops }) => loops.kept.length * 2);
    const start = sizes.slice(0, circuit).reduce((sum, size) => sum + size, 0);
    return { inputs, kept: kept.slice(start, start + sizes[circuit]) };
  }
}
