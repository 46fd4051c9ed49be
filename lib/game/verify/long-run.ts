import type { EventSim } from "../sim/event.ts";
import { COPIES, lowestCopy, transpose } from "../sim/words.ts";
import type { LongRun, Specification } from "../stage.ts";
import { planLongRun } from "./long-run-plan.ts";
import type { Finding, Work } from "./report.ts";
import { failedCopies } from "./run.ts";

/** 32 runs side by side, with one word per bit for each step. */
interface Batch {
  runs: Int32Array[];
  steps: { inputs: Int32Array; expected: Int32Array; checked: Int32Array }[];
}

interface Plan {
  batches: Batch[];
  /** Steps that change something, over all runs. */
  stepCount: number;
}

// The plan is the same for every board, and a player checks one stage many times over.
const plans = new WeakMap<LongRun, Plan>();

function* prepare(spec: Specification, longRun: LongRun): Work<Plan> {
  const plan: Plan = { batches: [], stepCount: 0 };
  for (const runs of planLongRun(spec, longRun)) {
    const stored = new Array<number>(COPIES).fill(0);
    const words = new Int32Array(runs[0].length * COPIES * 3);
    let used = 0;
    const take = (): Int32Array => words.subarray(used, used += COPIES);
    const steps: Batch["steps"] = [];
    for (let step = 0; step < runs[0].length; step++) {
      const inputs = take(), expected = take(), checked = take();
      runs.forEach((run, copy) => {
        if (step > 0) stored[copy] = spec.next(stored[copy], run[step - 1], run[step]);
        if (step === 0 || run[step] !== run[step - 1]) plan.stepCount++;
        const expectation = spec.expect(stored[copy], run[step]);
        inputs[copy] = run[step];
        expected[copy] = expectation.expected;
        checked[copy] = expectation.checked;
      });
      steps.push({ inputs: transpose(inputs), expected: transpose(expected), checked: transpose(checked) });
      if (step % 256 === 0) yield 0;
    }
    plan.batches.push({ runs, steps });
  }
  plans.set(longRun, plan);
  return plan;
}

export function* checkLongRun(spec: Specification, sim: EventSim, longRun: LongRun): Work<Finding> {
  const { batches, stepCount } = plans.get(longRun) ?? (yield* prepare(spec, longRun));
  const total = batches.reduce((sum, batch) => sum + batch.steps.length, 0);
  let taken = 0;
  for (const { runs, steps } of batches) {
    sim.powerOn();
    for (const [step, { inputs, expected, checked }] of steps.entries()) {
      sim.stepWords(inputs);
      const failed = failedCopies(sim, expected, checked);
      if (failed) return { failing: runs[lowestCopy(failed)].subarray(0, step + 1) };
      if (++taken % 32 === 0) yield taken / total;
    }
  }
  return { basis: { kind: "steps", count: stepCount } };
}
