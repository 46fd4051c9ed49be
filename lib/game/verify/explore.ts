import { MAX_STATES } from "../limits.ts";
import type { Netlist } from "../netlist.ts";
import type { EventSim } from "../sim/event.ts";
import { COPIES, transpose } from "../sim/words.ts";
import type { Specification } from "../stage.ts";
import type { Finding, Work } from "./report.ts";
import { faultOf } from "./run.ts";

interface State {
  inputs: number;
  stored: number;
  /** The net values, as `Snapshots` wrote them. */
  snapshot: string;
  from?: State;
}

/** Writes net values as short strings, so that a large board reaches the state limit before memory runs out. */
class Snapshots {
  /** The other nets are always Z. */
  readonly #driven: number[];
  readonly #decoder = new TextDecoder();

  constructor(readonly netlist: Netlist) {
    this.#driven = [...new Set([...netlist.inputs, ...netlist.ones, ...netlist.relays.out])];
  }

  /** Three nets of two bits fit in an ASCII character. */
  write(values: Uint8Array): string {
    const characters = new Uint8Array(Math.ceil(this.#driven.length / 3));
    this.#driven.forEach((net, i) => characters[i / 3 | 0] |= values[net] << i % 3 * 2);
    return this.#decoder.decode(characters);
  }

  read(snapshot: string): Uint8Array {
    const values = new Uint8Array(this.netlist.netCount);
    this.#driven.forEach((net, i) => values[net] = snapshot.charCodeAt(i / 3 | 0) >> i % 3 * 2 & 3);
    return values;
  }
}

/** Takes every legal step from every reachable state, breadth first, so that a failing run is a shortest one. */
export function* exploreStates(spec: Specification, sim: EventSim): Work<Finding> {
  const combinations = Array.from({ length: 2 ** spec.inputs.bits }, (_, inputs) => inputs);
  const states: State[] = [];
  const seen = new Set<string>();
  const snapshots = new Snapshots(sim.netlist);

  // With no state to start from, the steps are the power-ons.
  const stepFrom = (from?: State): Finding | undefined => {
    const steps = combinations.filter((inputs) =>
      from ? inputs !== from.inputs && spec.allowsStep(from.inputs, inputs) : spec.allowsPowerOn(inputs)
    );
    for (let first = 0; first < steps.length; first += COPIES) {
      const finding = takeOnePerCopy(steps.slice(first, first + COPIES), from);
      if (finding) return finding;
    }
  };

  const takeOnePerCopy = (steps: number[], from?: State): Finding | undefined => {
    if (from) sim.restore(snapshots.read(from.snapshot));
    else sim.powerOn();
    sim.stepWords(transpose(new Int32Array(COPIES).map((_, copy) => steps[copy % steps.length])));
    for (const [copy, inputs] of steps.entries()) {
      const stored = from ? spec.next(from.stored, from.inputs, inputs) : 0;
      const state = { inputs, stored, snapshot: snapshots.write(sim.values(copy)), from };
      if (faultOf(sim.outcome(copy), sim.outputs(copy), spec.expect(stored, inputs))) {
        return { failing: pathTo(state) };
      }
      const key = `${inputs} ${stored} ${state.snapshot}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (states.push(state) > MAX_STATES) return { problem: { code: "too-many-states", limit: MAX_STATES } };
    }
  };

  let finding = stepFrom();
  for (let next = 0; !finding && next < states.length; next++) {
    finding = stepFrom(states[next]);
    yield next / MAX_STATES;
  }
  return finding ?? { basis: { kind: "states", count: states.length } };
}

function pathTo(end: State): number[] {
  const path: number[] = [];
  for (let state: State | undefined = end; state; state = state.from) path.push(state.inputs);
  return path.reverse();
}
