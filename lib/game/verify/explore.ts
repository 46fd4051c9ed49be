import { MAX_STATES } from "../limits.ts";
import type { EventSim } from "../sim/event.ts";
import { COPIES, transpose } from "../sim/words.ts";
import type { Specification } from "../stage.ts";
import type { Finding, Work } from "./report.ts";
import { faultOf } from "./run.ts";

interface State {
  inputs: number;
  stored: number;
  values: Uint8Array;
  from?: State;
}

/** Takes every legal step from every reachable state, breadth first, so that a failing run is a shortest one. */
export function* exploreStates(spec: Specification, sim: EventSim): Work<Finding> {
  const combinations = Array.from({ length: 2 ** spec.inputs.bits }, (_, inputs) => inputs);
  const states: State[] = [];
  const seen = new Set<string>();
  const decoder = new TextDecoder();

  // Each copy takes one of the steps. With no state to start from, they are the power-ons.
  const stepFrom = (from?: State): Finding | undefined => {
    const steps = combinations.filter((inputs) =>
      from ? inputs !== from.inputs && spec.allowsStep(from.inputs, inputs) : spec.allowsPowerOn(inputs)
    );
    if (from) sim.restore(from.values);
    else sim.powerOn();
    sim.stepWords(transpose(new Int32Array(COPIES).map((_, copy) => steps[copy % steps.length])));
    for (const [copy, inputs] of steps.entries()) {
      const stored = from ? spec.next(from.stored, from.inputs, inputs) : 0;
      const state = { inputs, stored, values: sim.values(copy), from };
      if (faultOf(sim.outcome(copy), sim.outputs(copy), spec.expect(stored, inputs))) {
        return { failing: pathTo(state) };
      }
      const key = `${inputs} ${stored} ${decoder.decode(state.values)}`;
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
