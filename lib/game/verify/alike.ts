// Compares a board with a reference circuit on seeded runs, where there are too many to try them all.
import type { Netlist } from "../netlist.ts";
import { Random } from "../random.ts";
import { EventSim } from "../sim/event.ts";
import { COPIES, lowestCopy, transpose } from "../sim/words.ts";
import type { Specification } from "../stage.ts";
import type { Finding, Work } from "./report.ts";
import { copiesUnlike } from "./run.ts";

/** The steps in each batch of 32 runs. Short ones go first, and try more power-ons. */
const RUN_LENGTHS = [8, 8, 8, 8, 64, 64, 64, 64, 512, 2048];

/** Some runs keep near to all 0s or all 1s, which even odds would never reach. */
const ONES_IN_16 = [8, 1, 8, 15];

/** A legal run, drawn towards inputs in which so many bits of 16 are 1. */
export function wanderingRun(spec: Specification, random: Random, length: number, onesIn16 = 8): number[] {
  const { clock, inputs: { bits } } = spec;
  const eachBit = Array.from({ length: bits }, (_, bit) => 1 << bit);
  const drawn = (): number => {
    let inputs = 0;
    for (const bit of eachBit) if (random.below(16) < onesIn16) inputs |= bit;
    return inputs;
  };
  const after = (inputs: number): number => {
    const bit = random.pick(eachBit);
    if (spec.behaviour.kind === "latch") {
      const differing = inputs ^ drawn();
      return inputs ^ (differing ? random.pick(eachBit.filter((each) => each & differing)) : bit);
    }
    if (clock && random.below(3) === 0) return inputs ^ clock;
    return random.below(2) ? inputs ^ bit : drawn() & ~clock | inputs & clock;
  };
  const run = [clock ? drawn() & ~clock : 0];
  while (run.length < length) run.push(after(run[run.length - 1]));
  return run;
}

export function* checkAlike(spec: Specification, sim: EventSim, reference: Netlist): Work<Finding> {
  const model = new EventSim(reference), random = new Random(1), words = new Int32Array(COPIES);
  const total = RUN_LENGTHS.reduce((sum, length) => sum + length);
  let taken = 0;
  for (const length of RUN_LENGTHS) {
    const runs = Array.from(
      { length: COPIES },
      (_, copy) => wanderingRun(spec, random, length, ONES_IN_16[copy % ONES_IN_16.length]),
    );
    sim.powerOn();
    model.powerOn();
    for (let step = 0; step < length; step++) {
      runs.forEach((run, copy) => words[copy] = run[step]);
      const failed = copiesUnlike(sim, model, transpose(words));
      if (failed) return { failing: runs[lowestCopy(failed)].slice(0, step + 1) };
      if (++taken % 32 === 0) yield taken / total;
    }
  }
  return { basis: { kind: "steps", count: total * COPIES } };
}
