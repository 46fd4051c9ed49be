// The verifier for a stage of any size.
import type { Circuit } from "../circuit.ts";
import { type Netlist, signalOrder } from "../netlist.ts";
import { CompiledSim } from "../sim/compiled.ts";
import type { EventSim } from "../sim/event.ts";
import type { Specification, Stage } from "../stage.ts";
import { checkAlike } from "./alike.ts";
import { checkUnbrokenRun, unbrokenRun } from "./combinations.ts";
import { checkLongRun } from "./long-run.ts";
import { type Finding, finish, type Progress, type Report, type Run, type Work } from "./report.ts";
import { checkInFull, isExplorable, reportOn, reportOnNetlist } from "./reporting.ts";
import { failingInputs } from "./run.ts";

/** Up to this many, as the ALU has, every input is tried. Only a stage with a reference circuit can have more. */
const MAX_COUNTED_BITS = 21;

/** The runs alone. lib/prove/judge.ts follows them with a proof where they are only a sample. */
export function verify(stage: Stage | undefined, circuit: Circuit): Report {
  return finish(verifyInSlices(stage, circuit));
}

export function verifyInSlices(stage: Stage | undefined, circuit: Circuit): Work<Report, Progress> {
  return reportOn(stage, circuit, check);
}

export function verifyNetlist(spec: Specification, netlist: Netlist): Work<Report, Progress> {
  return reportOnNetlist(spec, netlist, check);
}

function* check(spec: Specification, sim: EventSim, readable: Run[]): Work<Finding> {
  const { behaviour } = spec;
  const failing = readable.map(failingInputs).find(Boolean);
  const forLongRun = (): EventSim => new CompiledSim(sim.netlist, spec.clock);
  if ("reference" in behaviour && (behaviour.kind !== "memoryless" || spec.inputs.bits > MAX_COUNTED_BITS)) {
    return failing ? { failing } : yield* checkAlike(spec, sim, behaviour.reference);
  }
  if (behaviour.kind === "clocked" && behaviour.longRun) {
    return failing ? { failing } : yield* checkLongRun(spec, forLongRun(), behaviour.longRun);
  }
  if (behaviour.kind !== "memoryless" || isExplorable(spec) || signalOrder(sim.netlist)) {
    return yield* checkInFull(spec, sim, readable);
  }
  const finding = yield* checkUnbrokenRun(spec, forLongRun(), unbrokenRun(spec.inputs.bits));
  // The examples come in an order of their own, which a board that remembers may fail.
  return "basis" in finding && failing ? { failing } : finding;
}
