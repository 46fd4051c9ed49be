// The steps that a data sheet is taken from: every legal one where a stage is small, and a seeded sample elsewhere.
import { Random } from "../game/random.ts";
import { COPIES } from "../game/sim/words.ts";
import type { Specification } from "../game/stage.ts";
import { forEachCopy, type Inputs, type WatchedSim } from "./watched-sim.ts";

/** A step for each copy. The simulator is in the state before it, and whoever gets the trial must take it. */
export interface Trial {
  /** There are none at power-on. */
  before?: Inputs;
  after: Inputs;
}

/** Ends with whether the trials were every legal step from every reachable state. */
export type Trials = Generator<Trial, boolean, void>;

const SEED = 1937, SAMPLED_STEPS = 768;
/** Carries run furthest from these. */
const EXTREME_BYTES = [0, 1, 0x7f, 0x80, 0xff];

export function trialsFor(spec: Specification, sim: WatchedSim): Trials {
  if (spec.behaviour.kind === "scripted") return scripted(spec.behaviour.runs, sim);
  return 2 ** spec.inputs.bits <= COPIES ? everyStep(spec, sim) : sampled(spec);
}

/** A value for every input but the clock. */
export function drawInputs({ inputs, clock }: Specification, random: Random): number {
  let drawn = 0;
  for (const { width, shift } of inputs.fields) {
    const isExtreme = width === 8 && random.below(4) === 0;
    drawn |= (isExtreme ? random.pick(EXTREME_BYTES) : random.below(2 ** width)) << shift;
  }
  return drawn & ~clock;
}

/** Breadth first, with the steps from one state side by side in the copies. */
function* everyStep(spec: Specification, sim: WatchedSim): Trials {
  const combinations = Array.from({ length: 2 ** spec.inputs.bits }, (_, inputs) => inputs);
  const states = new Map<string, { inputs?: number; bits: Int8Array }>();
  states.set("power-on", { bits: new Int8Array(sim.state.length) });
  for (const { inputs: from, bits } of states.values()) {
    const steps = combinations.filter((inputs) =>
      from === undefined ? spec.allowsPowerOn(inputs) : spec.allowsStep(from, inputs)
    );
    sim.state.set(bits);
    yield {
      before: from === undefined ? undefined : forEachCopy(() => from),
      after: forEachCopy((copy) => steps[copy % steps.length]),
    };
    steps.forEach((inputs, copy) => {
      // -1 or 0, so that it fills every copy when it is put back.
      const reached = Int8Array.from(sim.state, (word) => -(word >> copy & 1));
      const key = `${inputs} ${reached.map(Math.abs).join("")}`;
      if (!states.has(key)) states.set(key, { inputs, bits: reached });
      // Writing a state down is far slower than a round, and takes memory.
      sim.work += 16 * reached.length;
    });
  }
  return true;
}

/** One run in each copy. A clock moves at every second step, so the other inputs change in both its phases. */
function* sampled(spec: Specification): Trials {
  const random = new Random(SEED);
  const stepFrom = (inputs: number): number => {
    const next = spec.behaviour.kind === "latch"
      ? inputs ^ 1 << random.below(spec.inputs.bits)
      : drawInputs(spec, random) | inputs & spec.clock;
    return spec.allowsStep(inputs, next) ? next : inputs;
  };
  let inputs = forEachCopy(() => 0);
  yield { after: inputs };
  for (let step = 0; step < SAMPLED_STEPS; step++) {
    const before = inputs;
    inputs = before.map(spec.clock && step % 2 ? (held) => held ^ spec.clock : stepFrom);
    yield { before, after: inputs };
  }
  return false;
}

/** Nothing is known of such a stage outside its runs. */
function* scripted(runs: number[][], sim: WatchedSim): Trials {
  for (const run of runs) {
    sim.state.fill(0);
    let before: Inputs | undefined;
    for (const inputs of run) {
      const after = forEachCopy(() => inputs);
      yield { before, after };
      before = after;
    }
  }
  return false;
}
