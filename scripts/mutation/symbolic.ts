// The rules of signals once more, on formulas in place of values.
import { listFor, type Netlist, type PerNet, relaysDriving } from "../../lib/game/netlist.ts";
import { FALSE, type Logic, not, TRUE } from "./logic.ts";
import type { Literal } from "./solver.ts";

/** Two formulas for each net: at 2n whether net n is 1, and at 2n + 1 whether it is 0. */
export type State = Literal[];

interface Rounds {
  state: State;
  moving: Literal;
}

/** Formulas that are TRUE or FALSE in the case at hand, each with its negation. */
type Known = ReadonlyMap<Literal, Literal>;

const MAX_CASE_SPLITS = 4;

export class SymbolicSim {
  readonly #driving: PerNet;
  /** For each net, the nets to work out again when it changes. */
  readonly #fed: number[][];

  constructor(readonly logic: Logic, readonly netlist: Netlist) {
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
  step(from: State | undefined, inputs: Literal[], rounds: number, known: Known = new Map()): Rounds {
    const { logic } = this, { coil, in: input, out } = this.netlist.relays;
    const { state, before } = this.#run(from, inputs, rounds, known);
    const moving = logic.any(state.map((now, i) => logic.differ(now, before[i])));
    if (moving === FALSE || known.size >= MAX_CASE_SPLITS * 2) return { state, moving };

    // Behind a gated clock, a loop through both halves of a flip-flop is never open all the way round. The
    // formulas show that, and stop growing, only once the gate's two cases are taken apart.
    const gate = Array.from(coil.filter((_, relay) => input[relay] === out[relay]))
      .filter((net) => state[net * 2] === before[net * 2])
      .map((net) => state[net * 2])
      .find((literal) => literal > TRUE && !known.has(literal));
    if (gate === undefined) return { state, moving };
    const [on, off] = [TRUE, FALSE].map((value) =>
      this.step(from, inputs, rounds, new Map([...known, [gate, value], [not(gate), not(value)]]))
    );
    return {
      state: on.state.map((literal, i) => logic.choose(gate, literal, off.state[i])),
      moving: logic.choose(gate, on.moving, off.moving),
    };
  }

  /** Gives the states after and before the last round. */
  #run(
    from: State | undefined,
    inputs: Literal[],
    rounds: number,
    known: Known,
  ): Record<"state" | "before", State> {
    const { logic, netlist } = this;
    let state = from ?? new Array<Literal>(netlist.netCount * 2).fill(FALSE), before = state;
    let due = new Set(from ? netlist.inputs : this.#fed.keys());
    for (let round = 0; round < rounds; round++) {
      before = state;
      if (due.size === 0) break;
      state = [...before];
      const next = new Set<number>();
      for (const net of due) {
        const { high, low } = this.#drive(net, before, inputs, known);
        // A net that only holds itself keeps its formulas, so that the rounds can run out of work.
        if (high === before[net * 2] && low === before[net * 2 + 1]) continue;
        state[net * 2] = high;
        state[net * 2 + 1] = logic.and(low, not(high));
        if (state[net * 2] === before[net * 2] && state[net * 2 + 1] === before[net * 2 + 1]) continue;
        for (const fed of this.#fed[net]) next.add(fed);
      }
      due = next;
    }
    return { state, before };
  }

  /** Whether one more round would change a net. */
  restless(state: State, inputs: Literal[]): Literal {
    const { logic } = this;
    return logic.any(this.#fed.flatMap((_, net) => {
      const { high, low } = this.#drive(net, state, inputs);
      return [
        logic.differ(high, state[net * 2]),
        logic.differ(logic.and(low, not(high)), state[net * 2 + 1]),
      ];
    }));
  }

  shorted(state: State, inputs: Literal[]): Literal {
    return this.logic.any(this.#fed.map((_, net) => {
      const { high, low } = this.#drive(net, state, inputs);
      return this.logic.and(high, low);
    }));
  }

  outputs(state: State): Literal[] {
    return Array.from(this.netlist.outputs, (net) => state[net * 2]);
  }

  /** Whether anything drives the net with 1, and whether anything drives it with 0. */
  #drive(net: number, state: State, inputs: Literal[], known?: Known): { high: Literal; low: Literal } {
    const { logic, netlist } = this;
    const { coil, in: input, defaultOn } = netlist.relays;
    let high = netlist.ones.includes(net) ? TRUE : FALSE, low = FALSE;
    netlist.inputs.forEach((pinNet, bit) => {
      if (pinNet !== net) return;
      high = logic.or(high, inputs[bit]);
      low = logic.or(low, not(inputs[bit]));
    });
    for (const relay of listFor(this.#driving, net)) {
      const energised = known?.get(state[coil[relay] * 2]) ?? state[coil[relay] * 2];
      const closed = defaultOn[relay] ? not(energised) : energised;
      high = logic.or(high, logic.and(closed, state[input[relay] * 2]));
      low = logic.or(low, logic.and(closed, state[input[relay] * 2 + 1]));
    }
    return { high, low };
  }
}
