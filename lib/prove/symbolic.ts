// The rules of signals once more, on formulas in place of values. Rounds are unrolled exactly, so Z, glitches and
// races all count, and it is for the solver to say whether a circuit has come to rest.
import { listFor, type Netlist, type PerNet, relaysDriving } from "../game/netlist.ts";
import { constant, FALSE, type Formula, isConstant, negatedIf, not, TRUE } from "../game/formula/formula.ts";
import type { FormulaGraph } from "../game/formula/graph.ts";

/** Two formulas for each net: whether it is 1, and whether it is 0. */
export type NetFormulas = Formula[];

const highOf = (net: number): number => net * 2;
const lowOf = (net: number): number => net * 2 + 1;

interface AfterRounds {
  state: NetFormulas;
  moving: Formula;
}

/** Formulas that are TRUE or FALSE in the case at hand, each with its negation. */
type Known = ReadonlyMap<Formula, Formula>;

const MAX_CASE_SPLITS = 4;

export class SymbolicSim {
  readonly #driving: PerNet;
  /** For each net, the nets to work out again when it changes. */
  readonly #fed: number[][];

  constructor(readonly graph: FormulaGraph, readonly netlist: Netlist) {
    this.#driving = relaysDriving(netlist);
    this.#fed = Array.from({ length: netlist.netCount }, () => []);
    const { coil, in: input, out } = netlist.relays;
    out.forEach((net, relay) => {
      this.#fed[coil[relay]].push(net);
      // Passing a net's new value back to it adds nothing to what made that value.
      if (input[relay] !== net) this.#fed[input[relay]].push(net);
    });
  }

  /**
   * Runs rounds from a state of rest, or from power-on if there is none. `moving` says whether the last of
   * them still changed a net.
   */
  step(
    from: NetFormulas | undefined,
    inputs: Formula[],
    rounds: number,
    known: Known = new Map(),
  ): AfterRounds {
    const { graph } = this, { coil, in: input, out } = this.netlist.relays;
    const { state, before } = this.#run(from, inputs, rounds, known);
    const moving = graph.any(state.map((now, i) => graph.xor(now, before[i])));
    if (moving === FALSE || known.size >= MAX_CASE_SPLITS * 2) return { state, moving };

    // Behind a gated clock, a loop through both halves of a flip-flop is never open all the way round. The
    // formulas show that, and stop growing, only once the gate's two cases are taken apart.
    const gate = Array.from(coil.filter((_, relay) => input[relay] === out[relay]))
      .filter((net) => state[highOf(net)] === before[highOf(net)])
      .map((net) => state[highOf(net)])
      .find((formula) => !isConstant(formula) && !known.has(formula));
    if (gate === undefined) return { state, moving };
    const [on, off] = [TRUE, FALSE].map((value) =>
      this.step(from, inputs, rounds, new Map([...known, [gate, value], [not(gate), not(value)]]))
    );
    return {
      state: on.state.map((formula, i) => graph.choose(gate, formula, off.state[i])),
      moving: graph.choose(gate, on.moving, off.moving),
    };
  }

  /** Gives the states after and before the last round. */
  #run(
    from: NetFormulas | undefined,
    inputs: Formula[],
    rounds: number,
    known: Known,
  ): Record<"state" | "before", NetFormulas> {
    const { graph, netlist } = this;
    let state = from ?? new Array<Formula>(netlist.netCount * 2).fill(FALSE), before = state;
    let due = new Set(from ? netlist.inputs : this.#fed.keys());
    for (let round = 0; round < rounds; round++) {
      before = state;
      if (due.size === 0) break;
      state = [...before];
      const next = new Set<number>();
      for (const net of due) {
        const { high, low } = this.#drive(net, before, inputs, known);
        // A net that only holds itself keeps its formulas, so that the rounds can run out of work.
        if (high === before[highOf(net)] && low === before[lowOf(net)]) continue;
        state[highOf(net)] = high;
        state[lowOf(net)] = graph.and(low, not(high));
        if (state[highOf(net)] === before[highOf(net)] && state[lowOf(net)] === before[lowOf(net)]) continue;
        for (const fed of this.#fed[net]) next.add(fed);
      }
      due = next;
    }
    return { state, before };
  }

  /** Whether one more round would change a net. */
  restless(state: NetFormulas, inputs: Formula[]): Formula {
    const { graph } = this;
    return graph.any(this.#fed.flatMap((_, net) => {
      const { high, low } = this.#drive(net, state, inputs);
      return [
        graph.xor(high, state[highOf(net)]),
        graph.xor(graph.and(low, not(high)), state[lowOf(net)]),
      ];
    }));
  }

  shorted(state: NetFormulas, inputs: Formula[]): Formula {
    return this.graph.any(this.#fed.map((_, net) => {
      const { high, low } = this.#drive(net, state, inputs);
      return this.graph.and(high, low);
    }));
  }

  outputs(state: NetFormulas): Formula[] {
    return Array.from(this.netlist.outputs, (net) => state[highOf(net)]);
  }

  /** Whether anything drives the net with 1, and whether anything drives it with 0. */
  #drive(net: number, state: NetFormulas, inputs: Formula[], known?: Known): { high: Formula; low: Formula } {
    const { graph, netlist } = this;
    const { coil, in: input, defaultOn } = netlist.relays;
    let high = constant(netlist.ones.includes(net)), low = FALSE;
    netlist.inputs.forEach((pinNet, bit) => {
      if (pinNet !== net) return;
      high = graph.or(high, inputs[bit]);
      low = graph.or(low, not(inputs[bit]));
    });
    for (const relay of listFor(this.#driving, net)) {
      const energised = known?.get(state[highOf(coil[relay])]) ?? state[highOf(coil[relay])];
      const closed = negatedIf(defaultOn[relay] === 1, energised);
      high = graph.or(high, graph.and(closed, state[highOf(input[relay])]));
      low = graph.or(low, graph.and(closed, state[lowOf(input[relay])]));
    }
    return { high, low };
  }
}
