import type { Circuit } from "../game/circuit.ts";
import { cellKey, type Width } from "../game/model.ts";
import { netlistOf } from "../game/netlist.ts";
import { readField } from "../game/pins.ts";
import { EventSim, simForShowing } from "../game/sim/event.ts";
import type { Specification } from "../game/stage.ts";
import type { Run, Step } from "../game/verify/report.ts";
import { takeSteps } from "../game/verify/run.ts";
import { namesAlong } from "../game/explain/places.ts";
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

/** Runs a circuit from power-on, watching its pins and some probes. A run that has only grown is taken up where it was. */
export class Tracer {
  readonly #sim: EventSim;
  readonly #probedNets: Int32Array[];
  #inputs: number[] = [];
  #run: Run = [];
  /** For each step, the value at each probe. */
  #probed: Trace["values"][] = [];
  /** It reads `#inputs` one at a time, so more can be added. */
  #stepper: Iterator<Step>;

  constructor(readonly spec: Specification, readonly circuit: Circuit, readonly probes: readonly Probe[]) {
    this.#sim = simForShowing(netlistOf(circuit, spec.inputs, spec.outputs));
    this.#probedNets = probes.map((probe) => probedNets(circuit, probe));
    this.#stepper = takeSteps(spec, this.#sim, this.#inputs);
  }

  trace(steps: readonly number[]): { run: Run; traces: Trace[] } {
    if (this.#inputs.some((inputs, i) => inputs !== steps[i])) {
      this.#inputs = [];
      this.#run = [];
      this.#probed = [];
      this.#stepper = takeSteps(this.spec, this.#sim, this.#inputs);
    }
    for (const inputs of steps.slice(this.#inputs.length)) {
      this.#inputs.push(inputs);
      this.#run.push(this.#stepper.next().value);
      this.#probed.push(this.#probedNets.map((nets) => valueOn(this.#sim, nets)));
    }
    const probed = this.probes.map((probe, i): Trace => ({
      name: nameOfProbe(this.circuit, probe) ?? placeOf(this.circuit, probe),
      width: this.#probedNets[i].length > 1 ? 8 : 1,
      values: probe.lostFrom ? [] : this.#probed.map((values) => values[i]),
      probe,
    }));
    return { run: [...this.#run], traces: [...tracesOfPins(this.spec, this.#run), ...probed] };
  }
}

function placeOf(circuit: Circuit, { trail, point, lostFrom }: Probe): string {
  return [...lostFrom ? [] : namesAlong(circuit, trail).slice(-1), cellKey(cellUnder(point))].join(" › ");
}

function valueOn({ high, low }: EventSim, nets: Int32Array): number | undefined {
  const isDriven = nets.some((net) => high[net] | low[net]);
  return isDriven ? nets.reduce((value, net, lane) => value | (high[net] & 1) << lane, 0) : undefined;
}

function tracesOfPins(spec: Specification, run: Run): Trace[] {
  return [
    ...spec.inputs.fields.map((field) => ({
      ...field,
      values: run.map((step) => readField(field, step.inputs)),
    })),
    ...spec.outputs.fields.map((field) => ({
      ...field,
      values: run.map((step) => readField(field, step.actual)),
      expected: run.map((step) => step.checked & field.mask ? readField(field, step.expected) : undefined),
    })),
  ];
}
