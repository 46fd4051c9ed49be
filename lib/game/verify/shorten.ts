import type { EventSim } from "../sim/event.ts";
import type { Specification } from "../stage.ts";
import type { Fault, Work } from "./report.ts";
import { takeSteps } from "./run.ts";

/** Counted in steps, not time, so that every machine shows the same run. */
const BUDGET = 200_000;

/** Makes a list of inputs into a legal run: a power-on first, and the clock moving on its own. */
function legalised(spec: Specification, sequence: ArrayLike<number>): number[] {
  const run = [spec.clock ? sequence[0] & ~spec.clock : 0];
  for (let i = 0; i < sequence.length; i++) {
    const before = run[run.length - 1];
    const others = sequence[i] & ~spec.clock | before & spec.clock;
    if (others !== before) run.push(others);
    if (sequence[i] !== others) run.push(sequence[i]);
  }
  return run;
}

/** Cuts a failing run down to a short one with simple values that fails in the same way. */
export function* shorten(spec: Specification, sim: EventSim, failing: ArrayLike<number>): Work<number[]> {
  let spent = 0;
  const firstFault = function* (run: number[]): Work<{ fault: Fault; run: number[] } | undefined> {
    let taken = 0;
    for (const { fault } of takeSteps(spec, sim, run)) {
      taken++;
      if (++spent % 256 === 0) yield 1;
      if (fault) return { fault, run: run.slice(0, taken) };
    }
  };

  let best = legalised(spec, failing);
  const { fault } = (yield* firstFault(best))!;
  const budget = spent * 20 + BUDGET;
  const total = (run: number[]): number => run.reduce((sum, inputs) => sum + inputs, 0);
  const attempt = function* (sequence: number[]): Work<boolean> {
    if (spent > budget || sequence.length === 0) return false;
    const found = yield* firstFault(legalised(spec, sequence));
    const better = found?.fault === fault &&
      (found.run.length - best.length || total(found.run) - total(best)) < 0;
    if (better) best = found.run;
    return better;
  };

  for (let tail = 1; tail < best.length; tail *= 2) if (yield* attempt(best.slice(-tail))) break;
  let before: number[] | undefined;
  while (before !== best) {
    before = best;
    for (let size = best.length >> 1; size > 0; size = size > 6 ? size >> 1 : size - 1) {
      for (let at = 0; at < best.length && spent <= budget;) {
        if (!(yield* attempt(best.toSpliced(at, size)))) at += size > 6 ? size : 1;
      }
    }
    // Clear a bit for as long as the other inputs stay as they are, since it is held across clock steps.
    for (let at = 0; at < best.length && spent <= budget; at++) {
      for (let bit = 1; bit <= (best[at] ?? 0); bit *= 2) {
        if (!(best[at] & bit & ~spec.clock)) continue;
        const held = best[at] | spec.clock;
        const cleared = [...best];
        for (let i = at; i < best.length && (best[i] | spec.clock) === held; i++) cleared[i] &= ~bit;
        yield* attempt(cleared);
      }
    }
  }
  return best;
}
