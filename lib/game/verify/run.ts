import type { EventSim } from "../sim/event.ts";
import type { Outcome } from "../sim/literal.ts";
import { COPIES, type WordSim } from "../sim/words.ts";
import type { Expectation, Specification } from "../stage.ts";
import type { Fault, Run, Step } from "./report.ts";

const EVERY_COPY = new Int32Array(COPIES).fill(-1);

export function faultOf(
  outcome: Outcome,
  actual: number,
  { expected, checked }: Expectation,
): Fault | undefined {
  if (outcome !== "rest") return outcome;
  return (actual ^ expected) & checked ? "wrong-output" : undefined;
}

/** Powers the circuit on, and takes the steps one at a time. */
export function* takeSteps(spec: Specification, sim: EventSim, sequence: ArrayLike<number>): Generator<Step> {
  sim.powerOn();
  let stored = 0;
  for (let i = 0; i < sequence.length; i++) {
    const inputs = sequence[i];
    if (i > 0) stored = spec.next(stored, sequence[i - 1], inputs);
    const { expected, checked } = spec.expect(stored, inputs);
    const outcome = sim.step(inputs), actual = sim.outputs();
    yield { inputs, expected, checked, actual, fault: faultOf(outcome, actual, { expected, checked }) };
  }
}

/** The inputs up to and including the first step that fails, if one does. */
export function failingInputs(run: Run): number[] | undefined {
  const failed = run.findIndex((step) => step.fault);
  return failed < 0 ? undefined : run.slice(0, failed + 1).map((step) => step.inputs);
}

/** The copies whose last step failed. `expected` and `checked` hold one word per output bit. */
export function failedCopies(sim: WordSim, expected: Int32Array, checked: Int32Array): number {
  const { outputs } = sim.netlist;
  let failed = sim.shorted | sim.oscillating;
  for (let bit = 0; bit < outputs.length; bit++) {
    failed |= (sim.high[outputs[bit]] ^ expected[bit]) & checked[bit];
  }
  return failed;
}

/** Takes one step on a board and on its reference, and returns the copies in which the board failed. */
export function copiesUnlike(sim: WordSim, reference: WordSim, inputs: Int32Array): number {
  sim.stepWords(inputs);
  reference.stepWords(inputs);
  const expected = reference.netlist.outputs.map((net) => reference.high[net]);
  return failedCopies(sim, expected, EVERY_COPY);
}
