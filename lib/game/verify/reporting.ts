// From a circuit to its report, and the checks that try everything. Those are all that a small stage needs, so the
// game's worker loads the long runs and their compiler, in verify.ts, only for a large one.
import type { Circuit } from "../circuit.ts";
import { type BorderPin, pinWidth } from "../model.ts";
import { type Netlist, netlistOf, signalOrder } from "../netlist.ts";
import type { PinSpec } from "../pins.ts";
import type { Problem } from "../problem.ts";
import { EventSim } from "../sim/event.ts";
import { OrderedSim } from "../sim/ordered.ts";
import { Specification, type Stage } from "../stage.ts";
import { sizeProblem } from "../wiring.ts";
import { checkEveryCombination } from "./combinations.ts";
import { exploreStates } from "./explore.ts";
import { readableRuns } from "./readable.ts";
import {
  type Basis,
  type Fault,
  type Finding,
  type Progress,
  type Report,
  type Run,
  withUpdates,
  type Work,
} from "./report.ts";
import { failingInputs, takeSteps } from "./run.ts";
import { shorten } from "./shorten.ts";

/** Up to this many input bits, a board that should have no memory but could is explored in full. */
const MAX_EXPLORED_BITS = 3;

/** The other checks try everything that a stage allows. */
const SAMPLED: Basis["kind"][] = ["inputs-and-shuffled", "steps"];

/** Looks for a run that fails. The readable ones have been taken already. */
export type Checker = (spec: Specification, sim: EventSim, readable: Run[]) => Work<Finding>;

export const isExplorable = ({ inputs }: Specification): boolean => inputs.bits <= MAX_EXPLORED_BITS;

/** Whether `checkInFull` will do for any board of a stage. */
export function isSmall(stage: Stage): boolean {
  const { behaviour } = stage;
  return !("reference" in behaviour || "longRun" in behaviour) && isExplorable(new Specification(stage));
}

export function* reportOn(
  stage: Stage | undefined,
  circuit: Circuit,
  check: Checker,
): Work<Report, Progress> {
  const problems = circuit.problems.length || !stage ? circuit.problems : problemsAsStage(stage, circuit);
  if (problems.length || !stage) {
    const verdict = problems.length ? "invalid" : "untested";
    return { verdict, relays: circuit.relayCount, problems, runs: [], proved: false };
  }
  const spec = new Specification(stage);
  return yield* reportOnNetlist(spec, netlistOf(circuit, spec.inputs, spec.outputs), check);
}

export function* reportOnNetlist(
  spec: Specification,
  netlist: Netlist,
  check: Checker,
): Work<Report, Progress> {
  const sim = new EventSim(netlist);
  const runs = readableRuns(spec).map((sequence): Run => [...takeSteps(spec, sim, sequence)]);
  const report = { relays: netlist.relays.out.length, problems: [], runs, proved: false };
  const withRuns = <Result>(work: Work<Result>): Work<Result, Progress> =>
    withUpdates(work, (done) => ({ done, runs }));

  const finding = yield* withRuns(check(spec, sim, runs));
  if ("basis" in finding) {
    return {
      ...report,
      verdict: "pass",
      basis: finding.basis,
      proved: !SAMPLED.includes(finding.basis.kind),
    };
  }
  if ("problem" in finding) return { ...report, verdict: "invalid", problems: [finding.problem] };
  return { ...report, ...yield* withRuns(failureOf(spec, sim, finding.failing)) };
}

/** The verdict of a run that fails, and as short a run as gives one. */
export function* failureOf(
  spec: Specification,
  sim: EventSim,
  failing: ArrayLike<number>,
): Work<{ verdict: Fault; failure: Run }> {
  // Cutting steps from a latch's run could make it illegal, and from a scripted one would leave nothing specified.
  const canShorten = spec.behaviour.kind !== "latch" && spec.behaviour.kind !== "scripted";
  const failure = [...takeSteps(spec, sim, canShorten ? yield* shorten(spec, sim, failing) : failing)];
  return { verdict: failure.at(-1)!.fault!, failure };
}

export function* checkInFull(spec: Specification, sim: EventSim, readable: Run[]): Work<Finding> {
  if (spec.behaviour.kind === "scripted") {
    const failing = readable.map(failingInputs).find(Boolean);
    return failing ? { failing } : { basis: { kind: "scripted", count: readable.flat().length } };
  }
  const order = spec.behaviour.kind === "memoryless" && signalOrder(sim.netlist);
  return yield* order
    ? checkEveryCombination(spec, new OrderedSim(sim.netlist, order))
    : exploreStates(spec, sim);
}

function problemsAsStage(stage: Stage, { design }: Circuit): Problem[] {
  const tooLarge = sizeProblem(design, stage.maxSide);
  if (tooLarge) return [tooLarge];
  const withDirection = (specs: PinSpec[], dir: BorderPin["dir"]) => specs.map((spec) => ({ ...spec, dir }));
  const wanted = [...withDirection(stage.inputs, "in"), ...withDirection(stage.outputs, "out")];
  const unmatched = (pins: typeof wanted, others: typeof wanted): string[] =>
    pins
      .filter((a) => !others.some((b) => a.name === b.name && a.dir === b.dir && pinWidth(a) === pinWidth(b)))
      .map((pin) => pin.name);
  const names = new Set([...unmatched(wanted, design.pins), ...unmatched(design.pins, wanted)]);
  return [...names].map((pin) => ({ code: "wrong-pin", pin }));
}
