// The whole verdict on a board: the runs first, since they show most failures at once, and then a proof wherever
// the runs were only a sample.
import type { Circuit } from "../game/circuit.ts";
import { netlistOf } from "../game/netlist.ts";
import { EventSim } from "../game/sim/event.ts";
import { Specification, type Stage } from "../game/stage.ts";
import {
  finish,
  isOnlyTested,
  type Progress,
  type Report,
  withUpdates,
  type Work,
} from "../game/verify/report.ts";
import { failureOf } from "../game/verify/reporting.ts";
import { verifyInSlices } from "../game/verify/verify.ts";
import { prove } from "./prove.ts";

export function judge(stage: Stage | undefined, circuit: Circuit): Report {
  return finish(judgeInSlices(stage, circuit));
}

export function* judgeInSlices(stage: Stage | undefined, circuit: Circuit): Work<Report, Progress> {
  const report = yield* verifyInSlices(stage, circuit);
  return isOnlyTested(report) ? yield* withProof(stage!, circuit, report) : report;
}

/** The report of a board that passed the runs, once it is proved or shown to fail. If the budget runs out, it stands. */
export function* withProof(stage: Stage, circuit: Circuit, tested: Report): Work<Report, Progress> {
  const spec = new Specification(stage),
    netlist = netlistOf(circuit, spec.inputs, spec.outputs);
  const progress = (done: number): Progress => ({ done, runs: tested.runs, isProving: true });
  const result = yield* withUpdates(prove(spec, netlist), progress);
  if (result.kind === "unknown") return tested;
  if (result.kind === "proved") return { ...tested, proved: true, basis: { kind: "proof", count: 0 } };
  const failure = yield* withUpdates(failureOf(spec, new EventSim(netlist), result.inputs), progress);
  return { ...tested, ...failure, basis: undefined };
}
