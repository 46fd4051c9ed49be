// Decides whether a candidate circuit behaves as a reference does, by induction: an invariant that rules out a
// difference holds at power-on, and every legal step keeps it. Failing that, it searches short runs for a
// difference. docs/strength.md gives the argument.
import { LiteralSim } from "../game/sim/literal.ts";
import { type Formula, not, TRUE } from "../game/formula/formula.ts";
import { type Example, satisfy } from "../logic/satisfy.ts";
import { TooHard } from "../logic/solver.ts";
import { packBits } from "./bits.ts";
import { guessInvariants, type Invariant, signalsOf } from "./invariant.ts";
import { type CircuitPair, Miter, type PairState } from "./miter.ts";

export type Comparison =
  | { kind: "same" }
  /** `run` is the inputs of legal steps from power-on, at the last of which the candidate goes wrong. */
  | { kind: "differs"; run: number[] }
  | { kind: "unproved" };

const FIRST_ROUNDS = 64, SEARCHED_CYCLES = 4;

export function compare(pair: CircuitPair): Comparison {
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

/** One kind of legal step, from any state that fits `from`, or from power-on. It must end in `to`. */
interface Obligation {
  from?: Invariant;
  to: Invariant;
  clockMoves?: boolean;
}

function inputsAfter(miter: Miter, before: PairState | undefined, clockMoves: boolean): Formula[] {
  if (!before) return miter.powerOnInputs();
  return clockMoves ? miter.clocked(before.inputs) : miter.changed(before.inputs);
}

/** Weakens the invariants until every legal step keeps them, or until they no longer rule out a difference. */
function provesSame(pair: CircuitPair): boolean {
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
    if (result === "weakened") {
      held = 0;
    } else {
      held++;
      next++;
    }
  }
  return true;
}

function discharge(
  pair: CircuitPair,
  { from, to, clockMoves = false }: Obligation,
): "holds" | "weakened" | "fails" {
  const miter = new Miter(pair), { graph } = miter;
  const before = from?.anyState(graph), given = before ? miter.atRest(before) : TRUE;
  const inputs = inputsAfter(miter, before, clockMoves);
  const step = settle(miter, given, before, inputs);
  if (step.restless) return "fails";

  const { after } = step, wrong = miter.candidateWrong(after), sound = not(miter.referenceShorted(after));
  let result: "holds" | "weakened" = "holds";
  for (;;) {
    const example = satisfy(graph, [given, sound, graph.or(wrong, to.brokenAt(graph, after))]);
    if (!example) return result;
    if (example(wrong)) return "fails";
    to.weaken(signalsOf(after).map(example));
    result = "weakened";
  }
}

/** Takes a step, with as many rounds as both circuits can need. `restless` holds an example that needs more. */
function settle(
  miter: Miter,
  given: Formula,
  before: PairState | undefined,
  inputs: Formula[],
): { after: PairState; restless?: Example } {
  for (let rounds = FIRST_ROUNDS;; rounds *= 2) {
    const after = miter.step(before, inputs, Math.min(rounds, miter.maxRounds));
    const restless = satisfy(miter.graph, [given, after.moving]);
    if (!restless || rounds >= miter.maxRounds) return { after, restless };
  }
}

/** Searches all runs of a few clock cycles, with the other inputs changing once in each phase. */
function findDifference(pair: CircuitPair): number[] | undefined {
  const miter = new Miter(pair), { graph } = miter;
  const run: Formula[][] = [];
  let state: PairState | undefined, sound = TRUE;
  for (let step = 0; step <= SEARCHED_CYCLES * 4 + 1; step++) {
    const inputs = inputsAfter(miter, state, pair.spec.clock !== 0 && step % 2 === 0);
    run.push(inputs);
    const { after, restless } = settle(miter, sound, state, inputs);
    sound = graph.and(sound, not(miter.referenceShorted(after)));
    const example = restless ?? satisfy(graph, [sound, miter.candidateWrong(after)]);
    if (example) {
      const found = run.map((bits) => packBits(bits.map(example)));
      return showsDifference(pair, found) ? found : undefined;
    }
    state = after;
  }
}

/** Replays a run by the letter of the rules. */
function showsDifference({ spec, reference, candidate }: CircuitPair, run: number[]): boolean {
  const wanted = new LiteralSim(reference), actual = new LiteralSim(candidate);
  for (const inputs of run) {
    if (wanted.step(inputs) !== "rest") return false;
    if (actual.step(inputs) !== "rest") return true;
    if ((wanted.outputs() ^ actual.outputs()) & spec.expect(0, inputs).checked) return true;
  }
  return false;
}
