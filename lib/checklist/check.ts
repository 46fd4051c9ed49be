// Tests a failing board against each line of its stage's checklist. The verdict is left as it is. What may change is
// which failing run is shown: that of the first line that fails, and not one about something yet to be built.
import type { Circuit } from "../game/circuit.ts";
import { type Netlist, netlistOf } from "../game/netlist.ts";
import { EventSim } from "../game/sim/event.ts";
import { Specification, type Stage } from "../game/stage.ts";
import {
  type CheckedLine,
  type Progress,
  type Report,
  type Run,
  withUpdates,
  type Work,
} from "../game/verify/report.ts";
import { takeSteps } from "../game/verify/run.ts";
import { failureOf } from "../game/verify/reporting.ts";
import type { Checklist } from "./checklist.ts";
import { LineSpecification } from "./runs.ts";

const STEPS_BETWEEN_PAUSES = 64;

const inputsOf = (run: Run): number[] => run.map((step) => step.inputs);

export function withChecklist(
  stage: Stage,
  lines: Checklist,
  circuit: Circuit,
  report: Report,
): Work<Report, Progress> {
  const { inputs, outputs } = new Specification(stage);
  const work = checkLines(stage, lines, netlistOf(circuit, inputs, outputs), report);
  return withUpdates(work, () => ({ done: 1, runs: report.runs }));
}

export function* checkLines(
  stage: Stage,
  lines: Checklist,
  netlist: Netlist,
  report: Report,
): Work<Report> {
  const sim = new EventSim(netlist), checklist: CheckedLine[] = [];
  let { failure } = report;
  for (const line of lines) {
    const spec = new LineSpecification(stage, line), runs = [spec.exampleRun(), spec.drawnRun()];
    // The verdict rests on far more steps, so it may have found a rare fault that belongs to this line.
    if (report.failure && spec.covers(inputsOf(report.failure))) runs.push(inputsOf(report.failure));
    const failing = yield* firstFailing(spec, sim, runs);
    const isFirstToFail = failing !== undefined && checklist.every(({ passes }) => passes);
    const own = isFirstToFail ? yield* shortFailure(spec, sim, failing) : undefined;
    // A verdict of a short or an oscillation is about what has been built, so no unbuilt line takes its place.
    const isExplained = own?.at(-1)?.fault === report.verdict;
    if (isExplained) failure = own;
    checklist.push({ passes: !failing, isExplained, example: [...takeSteps(spec, sim, runs[0])] });
  }
  return { ...report, checklist, failure };
}

/** The first of the runs that fails, up to the step that does. */
function* firstFailing(spec: LineSpecification, sim: EventSim, runs: number[][]): Work<number[] | undefined> {
  for (const run of runs) {
    let taken = 0;
    for (const { fault } of takeSteps(spec, sim, run)) {
      taken++;
      if (fault) return run.slice(0, taken);
      if (taken % STEPS_BETWEEN_PAUSES === 0) yield 1;
    }
  }
}

/** Shortening clears bits, and so may turn an instruction into one that the line doesn't try. */
function* shortFailure(spec: LineSpecification, sim: EventSim, failing: number[]): Work<Run> {
  const { failure } = yield* failureOf(spec, sim, failing);
  return spec.covers(inputsOf(failure)) ? failure : [...takeSteps(spec, sim, failing)];
}
