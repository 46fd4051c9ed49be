import type { Circuit } from "../circuit.ts";
import { type BorderPin, pinWidth } from "../model.ts";
import { type Netlist, netlistOf, signalOrder } from "../netlist.ts";
import type { PinSpec } from "../pins.ts";
import type { Problem } from "../problem.ts";
import { CompiledSim } from "../sim/compiled.ts";
import { EventSim } from "../sim/event.ts";
import { OrderedSim } from "../sim/ordered.ts";
import { Specification, type Stage } from "../stage.ts";
import { sizeProblem } from "../wiring.ts";
import { checkAlike } from "./alike.ts";
import { checkEveryCombination, checkUnbrokenRun, unbrokenRun } from "./combinations.ts";
import { exploreStates } from "./explore.ts";
import { checkLongRun } from "./long-run.ts";
import { readableRuns } from "./readable.ts";
import {
  type Basis,
  type Fault,
  type Finding,
  finish,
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
/** Up to this many, as the ALU has, every input is tried. Only a stage with a reference circuit can have more. */
const MAX_COUNTED_BITS = 21;

/** The other checks try everything that a stage allows. */
const SAMPLED: Basis["kind"][] = ["inputs-and-shuffled", "steps"];

/** The runs alone. lib/prove/judge.ts follows them with a proof where they are only a sample. */
export function verify(stage: Stage | undefined, circuit: Circuit): Report {
  return finish(verifyInSlices(stage, circuit));
}

export function* verifyInSlices(stage: Stage | undefined, circuit: Circuit): Work<Report, Progress> {
  const problems = circuit.problems.length || !stage ? circuit.problems : problemsAsStage(stage, circuit);
  if (problems.length || !stage) {
    const verdict = problems.length ? "invalid" : "untested";
    return { verdict, relays: circuit.relayCount, problems, runs: [], proved: false };
  }
  const spec = new Specification(stage);
  return yield* verifyNetlist(spec, netlistOf(circuit, spec.inputs, spec.outputs));
}

export function* verifyNetlist(spec: Specification, netlist: Netlist): Work<Report, Progress> {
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

function* check(spec: Specification, sim: EventSim, readable: Run[]): Work<Finding> {
  const { behaviour } = spec;
  const failing = readable.map(failingInputs).find(Boolean);
  const forLongRun = (): EventSim => new CompiledSim(sim.netlist, spec.clock);
  if (behaviour.kind === "scripted") {
    return failing ? { failing } : { basis: { kind: "scripted", count: readable.flat().length } };
  }
  if ("reference" in behaviour && (behaviour.kind !== "memoryless" || spec.inputs.bits > MAX_COUNTED_BITS)) {
    return failing ? { failing } : yield* checkAlike(spec, sim, behaviour.reference);
  }
  if (behaviour.kind === "clocked" && behaviour.longRun) {
    return failing ? { failing } : yield* checkLongRun(spec, forLongRun(), behaviour.longRun);
  }
  if (behaviour.kind !== "memoryless") return yield* exploreStates(spec, sim);

  const order = signalOrder(sim.netlist);
  if (order) return yield* checkEveryCombination(spec, new OrderedSim(sim.netlist, order));
  if (spec.inputs.bits <= MAX_EXPLORED_BITS) return yield* exploreStates(spec, sim);
  const finding = yield* checkUnbrokenRun(spec, forLongRun(), unbrokenRun(spec.inputs.bits));
  // The examples come in an order of their own, which a board that remembers may fail.
  return "basis" in finding && failing ? { failing } : finding;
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
