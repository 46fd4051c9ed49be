// Where the induction has found a wrong step, it may start from a state that no run gets to. This settles it: from
// power-on, it works out the set of states that each further step adds, until one leads to a fault or none is new.
import { FALSE, not, TRUE } from "../game/formula/formula.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Variable } from "../logic/diagrams.ts";
import { packBits } from "./bits.ts";
import type { Claim } from "./claim.ts";
import type { Move, Phase } from "./induction.ts";
import type { Outcome } from "./machine.ts";
import { isTwin, twinOf } from "./variables.ts";

interface Transition extends Move {
  wrong: Diagram;
  /** True of a state in variables and a state in their twins if the move leads from the one to the other. */
  relation: Diagram;
}

/** The states first reached after some number of steps. Before the power-on there is no phase. */
type Layer = Map<Phase | undefined, Diagram>;

/** Gives the inputs of a shortest run that fails, or nothing if there is none. */
export function* searchReachable(claim: Claim, outcomes: Map<Move, Outcome>): Work<number[] | undefined> {
  const { diagrams } = claim, { budget } = diagrams, transitions: Transition[] = [];
  for (const phase of new Set(Array.from(outcomes.keys(), ({ to }) => to))) dropUnusedVariables(claim, phase);
  for (const [move, outcome] of outcomes) {
    transitions.push({ ...move, wrong: outcome.wrong, relation: yield* relationOf(claim, move, outcome) });
  }
  const image = diagrams.bothForSome((variable) => !isTwin(variable));
  const variables = transitions.flatMap(({ to }) => variablesOf(claim, to));
  const untwin = diagrams.substitution(
    new Map(variables.map((variable) => [twinOf(variable), diagrams.of(variable)])),
  );

  const reached: Layer = new Map(), layers: Layer[] = [new Map([[undefined, TRUE]])];
  for (const layer of layers) {
    const next: Layer = new Map();
    for (const { from, to, inputs, wrong, relation } of transitions) {
      const states = layer.get(from) ?? FALSE;
      const failing = yield* budget.run(() => diagrams.and(states, wrong));
      if (failing !== FALSE) {
        const example = diagrams.example(failing);
        const last = packBits(inputs.map((input) => diagrams.holds(input, example)));
        return [...yield* runTo(claim, transitions, layers, from, example), last];
      }
      const following = yield* budget.run(() => image(states, relation)), known = reached.get(to) ?? FALSE;
      const added = yield* budget.run(() => diagrams.and(untwin(following), not(known)));
      if (added === FALSE) continue;
      reached.set(to, yield* budget.run(() => diagrams.or(known, added)));
      next.set(to, yield* budget.run(() => diagrams.or(next.get(to) ?? FALSE, added)));
    }
    if (next.size > 0) layers.push(next);
  }
}

const variablesOf = (
  { variables }: Claim,
  phase: Phase,
): Variable[] => [...variables.inputs, ...variables.stored, ...phase.free.values()];

/** Leaves one place for each variable, and none for a net that only follows others, as an open latch does. */
function dropUnusedVariables({ diagrams }: Claim, { state, free }: Phase): void {
  const used = new Set([...free.keys()].flatMap((place) => [...diagrams.variablesOf(state.kept[place])]));
  for (const [place, variable] of free) if (!used.delete(variable)) free.delete(place);
}

function* relationOf(claim: Claim, { to }: Move, { after, right }: Outcome): Work<Diagram> {
  const { diagrams } = claim;
  const values = [
    ...after.inputs,
    ...after.stored,
    ...Array.from(to.free.keys(), (place) => after.kept[place]),
  ];
  const pairs = variablesOf(claim, to).map((variable, i) => ({ twin: twinOf(variable), value: values[i] }));
  let relation = right;
  for (const { twin, value } of pairs.sort((a, b) => b.twin - a.twin)) {
    relation = yield* diagrams.budget.run(() =>
      diagrams.and(relation, not(diagrams.xor(diagrams.of(twin), value)))
    );
  }
  return relation;
}

/** Walks back through the layers from one state of the last, and gives the inputs that lead to it. */
function* runTo(
  claim: Claim,
  transitions: Transition[],
  layers: Layer[],
  phase: Phase | undefined,
  state: Set<Variable>,
): Work<number[]> {
  const { diagrams } = claim, run: number[] = [];
  for (let depth = layers.length - 1; phase; depth--) {
    run.push(packBits(phase.state.inputs.map((input) => diagrams.holds(input, state))));
    const arrived = variablesOf(claim, phase).sort((a, b) => b - a).reduce(
      (rest, variable) =>
        state.has(variable)
          ? diagrams.node(twinOf(variable), FALSE, rest)
          : diagrams.node(twinOf(variable), rest, FALSE),
      TRUE,
    );
    for (const { from, relation } of transitions.filter(({ to }) => to === phase)) {
      const earlier = layers[depth - 1].get(from) ?? FALSE;
      if (earlier === FALSE) continue;
      const before = yield* diagrams.budget.run(() => diagrams.and(diagrams.and(relation, arrived), earlier));
      if (before === FALSE) continue;
      phase = from;
      state = diagrams.example(before);
      break;
    }
  }
  return run.reverse();
}
