import type { Circuit } from "../game/circuit.ts";
import type { Width } from "../game/model.ts";
import { netlistOf } from "../game/netlist.ts";
import { readField } from "../game/pins.ts";
import { EventSim } from "../game/sim/event.ts";
import type { Specification } from "../game/stage.ts";
import type { Run } from "../game/verify/report.ts";
import { takeSteps } from "../game/verify/run.ts";
import { cellUnder } from "../game/points.ts";
import { nameOfProbe, type Probe, probedNets } from "./probe.ts";

/** One row of a timing diagram, with a value for each step. */
export interface Trace {
  name: string;
  width: Width;
  /** Undefined where a probed net is Z. */
  values: (number | undefined)[];
  /** For an output. Undefined where it is not checked. */
  expected?: (number | undefined)[];
  probe?: Probe;
}

/** Runs a circuit through some steps from power-on, watching its pins and some probes. */
export function tracesOf(
  spec: Specification,
  circuit: Circuit,
  steps: readonly number[],
  probes: readonly Probe[],
): { run: Run; traces: Trace[] } {
  const sim = new EventSim(netlistOf(circuit, spec.inputs, spec.outputs));
  const probed = probes.map((probe) => {
    const nets = probedNets(circuit, probe), { x, y } = cellUnder(probe.point);
    const trace: Trace = {
      name: nameOfProbe(circuit, probe) ?? `${probe.trail.length ? "›" : ""}${x},${y}`,
      width: nets.length > 1 ? 8 : 1,
      values: [],
      probe,
    };
    return { nets, trace };
  });
  const run: Run = [];
  for (const step of takeSteps(spec, sim, steps)) {
    run.push(step);
    for (const { nets, trace } of probed) {
      const isDriven = nets.some((net) => sim.high[net] | sim.low[net]);
      trace.values.push(
        isDriven ? nets.reduce((value, net, lane) => value | (sim.high[net] & 1) << lane, 0) : undefined,
      );
    }
  }
  const traces = [
    ...spec.inputs.fields.map((field) => ({
      ...field,
      values: run.map((step) => readField(field, step.inputs)),
    })),
    ...spec.outputs.fields.map((field) => ({
      ...field,
      values: run.map((step) => readField(field, step.actual)),
      expected: run.map((step) => step.checked & field.mask ? readField(field, step.expected) : undefined),
    })),
    ...probed.map(({ trace }) => trace),
  ];
  return { run, traces };
}
