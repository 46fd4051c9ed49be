// Decides whether a mutant behaves as its original does. docs/strength.md gives the argument.
import { LiteralSim } from "../../lib/game/sim/literal.ts";
import { guessInvariants, type Invariant, signalsOf } from "./invariant.ts";
import { type Example, not, TRUE } from "./logic.ts";
import { Miter, type Moment, type Pair } from "./miter.ts";
import { type Literal, TooHard } from "./solver.ts";

export type Comparison =
  | { kind: "same" }
  /** `run` is the inputs of legal steps from power-on, at the last of which the mutant goes wrong. */
  | { kind: "differs"; run: number[] }
  | { kind: "unproved" };

const FIRST_ROUNDS = 64, SEARCHED_CYCLES = 4;

export function compare(pair: Pair): Comparison {
  if (unlessTooHard(() => provesSame(pair))) return { kind: "same" };
  const run = unlessTooHard(() => findDifference(pair));
  return run ? { kind: "differs", run } : { kind: "unproved" };
}

function unlessTooHard<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
  }
}

/** One kind of legal step, from any moment that fits `from`, or from power-on. It must end in `to`. */
interface Obligation {
  from?: Invariant;
  to: Invariant;
  clockMoves?: boolean;
}

/** Weakens the invariants until every legal step keeps them, or until they no longer rule out a difference. */
function provesSame(pair: Pair): boolean {
  const [low, high] = guessInvariants(pair);
  const obligations: Obligation[] = [{ to: low }, { from: low, to: low }];
  if (high) {
    obligations.push(
      { from: low, to: high, clockMoves: true },
      { from: high, to: high },
      { from: high, to: low, clockMoves: true },
    );
  }
  // All of them must hold in a row, with no invariant weakened in between.
  for (let next = 0, held = 0; held < obligations.length;) {
    const result = discharge(pair, obligations[next % obligations.length]);
    if (result === "fails") return false;
    if (result === "weakened") held = 0;
    else [held, next] = [held + 1, next + 1];
  }
  return true;
}

function discharge(pair: Pair, { from, to, clockMoves }: Obligation): "holds" | "weakened" | "fails" {
  const miter = new Miter(pair), { logic } = miter;
  const before = from?.anyMoment(logic), given = before ? miter.atRest(before) : TRUE;
  const inputs = !before
    ? miter.powerOnInputs()
    : clockMoves
    ? miter.clocked(before.inputs)
    : miter.changed(before.inputs);
  const step = settle(miter, given, before, inputs);
  if (step.restless) return "fails";

  const { after } = step, wrong = miter.mutantWrong(after), sound = not(miter.originalShorted(after));
  let result: "holds" | "weakened" = "holds";
  for (;;) {
    const example = logic.satisfy(given, sound, logic.or(wrong, to.brokenAt(logic, after)));
    if (!example) return result;
    if (example(wrong)) return "fails";
    to.weaken(signalsOf(after).map(example));
    result = "weakened";
  }
}

/** Takes a step, with as many rounds as both circuits can need. `restless` holds an example that needs more. */
function settle(
  miter: Miter,
  given: Literal,
  before: Moment | undefined,
  inputs: Literal[],
): { after: Moment; restless?: Example } {
  for (let rounds = FIRST_ROUNDS;; rounds *= 2) {
    const after = miter.step(before, inputs, Math.min(rounds, miter.maxRounds));
    const restless = miter.logic.satisfy(given, after.moving);
    if (!restless || rounds >= miter.maxRounds) return { after, restless };
  }
}

/** Searches all runs of a few clock cycles, with the other inputs changing once in each phase. */
function findDifference(pair: Pair): number[] | undefined {
  const miter = new Miter(pair), { logic } = miter;
  const run: Literal[][] = [];
  let moment: Moment | undefined, sound = TRUE;
  for (let step = 0; step <= SEARCHED_CYCLES * 4 + 1; step++) {
    const inputs = !moment
      ? miter.powerOnInputs()
      : pair.spec.clock && step % 2 === 0
      ? miter.clocked(moment.inputs)
      : miter.changed(moment.inputs);
    run.push(inputs);
    const { after, restless } = settle(miter, sound, moment, inputs);
    sound = logic.and(sound, not(miter.originalShorted(after)));
    const example = restless ?? logic.satisfy(sound, miter.mutantWrong(after));
    if (example) {
      const found = run.map((bits) => bits.reduce((packed, bit, i) => packed | +example(bit) << i, 0));
      return showsDifference(pair, found) ? found : undefined;
    }
    moment = after;
  }
}

/** Replays a run by the letter of the rules. */
function showsDifference({ spec, original, mutant }: Pair, run: number[]): boolean {
  const wanted = new LiteralSim(original), actual = new LiteralSim(mutant);
  for (const inputs of run) {
    if (wanted.step(inputs) !== "rest") return false;
    if (actual.step(inputs) !== "rest") return true;
    if ((wanted.outputs() ^ actual.outputs()) & spec.expect(0, inputs).checked) return true;
  }
  return false;
}
