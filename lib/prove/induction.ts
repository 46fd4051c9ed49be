// Describes every state that the circuits can rest in, and tries the claim on every legal step from all of them.
// For each level of the clock, the description gives each kept net as a function of what the stage stores and of the
// inputs. It is first read off one run that can store anything, and is not trusted: a net that any step leaves
// otherwise is set free to be anything, though still equal to those that strayed with it, and the steps are tried
// again.
import { FALSE, negatedIf, TRUE } from "../game/formula/formula.ts";
import { Random } from "../game/random.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Variable } from "../logic/diagrams.ts";
import type { Claim } from "./claim.ts";
import { Machine, type Outcome, type State } from "./machine.ts";
import { twinOf } from "./variables.ts";

/** The states at one level of the clock. A stage with no clock has only the low one. */
export interface Phase {
  state: State;
  /** The places in `state.kept` that are set free, each with a variable for its value. Equal ones share it. */
  free: Map<number, Variable>;
  /** `state.kept` as it first was, and the run that it was read off. */
  guess: Diagram[];
  steps: Diagram[][];
}

/** One kind of legal step, or the power-on. Inputs that it chooses anew are twins. */
export interface Move {
  from?: Phase;
  to: Phase;
  inputs: Diagram[];
}

/** Between them, the moves cover every step of every legal run up to its first fault. */
export type Induction = { failing: number[] } | { outcomes: Map<Move, Outcome> };

/** A net that strays may be a stored bit gone wrong. A few are replayed, each with some random inputs to show it. */
const STRAYS_REPLAYED = 6, LOOKS = 48;
const OPEN_LATCHES_IN_A_ROW = 2;

export function* induce(claim: Claim): Work<Induction> {
  const machine = new Machine(claim), phases = yield* guessPhases(machine);
  if ("failing" in phases) return phases;
  const moves = movesBetween(machine, phases), due = new Set(moves);
  const outcomes = new Map<Move, Outcome>(), variableOf = new Map<number, Variable>();
  for (const move of due) {
    due.delete(move);
    const { from, to } = move;
    // A run has ended or failed before it gets to a state that is not right.
    const care = from ? (yield* machine.judge(from.state, TRUE)).right : TRUE;
    const outcome = yield* machine.step(from?.state, move.inputs, care);
    outcomes.set(move, outcome);
    const strays = yield* straysOf(claim, to, outcome);
    const strayHighs = strays.filter(({ place }) => place === highPlaceOf(place)).map(({ where }) => where);
    const failing = yield* replay(machine, move, [outcome.wrong, ...strayHighs]);
    if (failing) return { failing };
    if (strays.length === 0) continue;
    for (const history of new Set(strays.map(({ history }) => history))) {
      const group = strays.filter((stray) => stray.history === history);
      const first = group[0].place;
      if (!variableOf.has(first)) variableOf.set(first, newVariableFor(claim, phases, first));
      for (const { place } of group) to.free.set(place, variableOf.get(first)!);
    }
    yield* describeAgain(machine, to);
    for (const other of moves) if (other.from === to) due.add(other);
  }
  return { outcomes };
}

/** Of a net's two places in `kept`, the one that says whether it is 1. */
const highPlaceOf = (place: number): number => place - place % 2;

function newVariableFor({ diagrams, variables }: Claim, phases: Phase[], place: number): Variable {
  const high = highPlaceOf(place), guesses = phases.flatMap(({ guess }) => guess.slice(high, high + 2));
  return variables.addNear(guesses.map((guess) => diagrams.variablesOf(guess)));
}

/**
 * At rest a net is what drives it, so putting that in a free net's place loses no state. An open latch then follows
 * its input, and only one that holds is left with its variable.
 */
function* describeAgain(machine: Machine, { state, free }: Phase): Work<void> {
  for (const [place, variable] of free) state.kept[place] = machine.claim.diagrams.of(variable);
  for (let latch = 0; latch < OPEN_LATCHES_IN_A_ROW; latch++) {
    const driven = yield* machine.redriven(state);
    for (const place of free.keys()) state.kept[place] = driven[place];
  }
}

function* guessPhases(machine: Machine): Work<Phase[] | { failing: number[] }> {
  const { claim } = machine, { diagrams, variables, spec } = claim;
  const inputs = variables.inputs.map((variable) => diagrams.of(variable));
  const stored = variables.stored.map((variable) => diagrams.of(variable));
  const low = machine.withClock(inputs, false), high = machine.withClock(inputs, true);
  const edges = claim.approach.flatMap((edge) =>
    [false, true, false].map((level) => machine.withClock(edge, level))
  );
  const steps = spec.clock ? [...edges.slice(0, -1), high, low] : [inputs.map(() => FALSE), low];

  const states: State[] = [];
  let care = TRUE;
  for (const step of steps) {
    const { after, wrong, right } = yield* machine.step(states.at(-1), step, care);
    const failing = wrong === FALSE
      ? undefined
      : yield* claim.confirm(machine.runFor(steps, diagrams.example(wrong)));
    if (failing) return { failing };
    states.push(after);
    care = right;
  }
  const lastSteps = spec.clock ? [steps.length - 1, steps.length - 2] : [steps.length - 1];
  return lastSteps.map((last) => ({
    state: { ...states[last], stored },
    free: new Map(),
    guess: [...states[last].kept],
    steps: steps.slice(0, last + 1),
  }));
}

function movesBetween(machine: Machine, [low, high]: Phase[]): Move[] {
  const { diagrams, variables, spec } = machine.claim;
  const chosen = variables.inputs.map((variable) => diagrams.of(twinOf(variable)));
  const change: Move = { from: low, to: low, inputs: machine.withClock(chosen, false) };
  const powerOn: Move = { to: low, inputs: chosen.map(() => FALSE) };
  if (spec.behaviour.kind === "latch") {
    const flip = (bit: number): Diagram[] => low.state.inputs.map((input, i) => negatedIf(i === bit, input));
    return [powerOn, ...chosen.map((_, bit) => ({ from: low, to: low, inputs: flip(bit) }))];
  }
  if (!high) return [powerOn, change];
  return [
    { to: low, inputs: change.inputs },
    { from: low, to: high, inputs: high.state.inputs },
    { from: high, to: high, inputs: machine.withClock(chosen, true) },
    { from: high, to: low, inputs: low.state.inputs },
    change,
  ];
}

/** A place in `kept` that a step can leave other than described. */
interface Stray {
  place: number;
  where: Diagram;
  /** The same for strays that have never been seen to differ from each other. */
  history: string;
}

function* straysOf({ diagrams, variables }: Claim, to: Phase, { after, right }: Outcome): Work<Stray[]> {
  const values = [...after.inputs, ...after.stored], strays: Stray[] = [];
  const replacements = new Map(
    [...variables.inputs, ...variables.stored].map((variable, i) => [variable, values[i]]),
  );
  // Of the places that share a variable, the first says what it is.
  for (const [place, variable] of to.free) {
    if (!replacements.has(variable)) replacements.set(variable, after.kept[place]);
  }
  const substitute = diagrams.substitution(replacements);
  for (const [place, guess] of to.guess.entries()) {
    const described = to.free.has(place) ? diagrams.of(to.free.get(place)!) : guess;
    const where = yield* diagrams.budget.run(() =>
      diagrams.and(right, diagrams.xor(after.kept[place], substitute(described)))
    );
    if (where !== FALSE) strays.push({ place, where, history: `${described} ${where}` });
  }
  return strays;
}

/** A short cut to most faults: steers a real run to an example of each suspect case, and sees if it goes wrong. */
function* replay(machine: Machine, { from, inputs }: Move, suspects: Diagram[]): Work<number[] | undefined> {
  const { claim } = machine, { spec, diagrams } = claim, random = new Random(1);
  for (const suspect of [...new Set(suspects)].filter((each) => each !== FALSE).slice(0, STRAYS_REPLAYED)) {
    const run = machine.runFor([...from?.steps ?? [], inputs], diagrams.example(suspect));
    const clock = run.at(-1)! & spec.clock;
    for (let look = 0; look < LOOKS; look++) {
      run.push(random.below(2 ** spec.inputs.bits) & ~spec.clock | clock);
    }
    const failing = yield* claim.confirm(run);
    if (failing) return failing;
  }
}
