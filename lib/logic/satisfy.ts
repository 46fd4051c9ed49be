// Puts a question about a graph to the solver. Each gate that the question rests on becomes a variable of the
// solver, with three clauses that tie it to its operands (the Tseitin encoding).
import {
  FALSE,
  type Formula,
  formulaOf,
  isNegated,
  negatedIf,
  nodeOf,
  not,
  TRUE,
} from "../game/formula/formula.ts";
import type { FormulaGraph } from "../game/formula/graph.ts";
import { type Literal, Solver } from "./solver.ts";

/** The value of every formula of a graph, for one choice of its variables. */
export type Example = (formula: Formula) => boolean;

const MAX_CONFLICTS = 50_000;

/**
 * Finds values that make all of the formulas true. No answer is a proof that there are none. Throws `TooHard`
 * if the solver needs more than `maxConflicts`.
 */
export function satisfy(
  graph: FormulaGraph,
  formulas: Formula[],
  maxConflicts = MAX_CONFLICTS,
): Example | undefined {
  if (formulas.includes(FALSE)) return undefined;
  const { clauses, variableOf } = encode(graph, formulas);
  const solver = new Solver(variableOf.size);
  for (const clause of clauses) solver.add(clause);
  const solution = solver.solve(maxConflicts);
  if (!solution) return undefined;

  const values: boolean[] = [];
  const example: Example = (formula) => values[nodeOf(formula)] !== isNegated(formula);
  for (let node = 0; node < graph.nodeCount; node++) {
    const variable = variableOf.get(node);
    if (graph.isGate(node)) values.push(example(graph.left[node]) && example(graph.right[node]));
    else values.push(variable !== undefined && solution[variable]);
  }
  return example;
}

/** `variableOf` gives the solver's variable for each node that the formulas rest on. */
function encode(
  graph: FormulaGraph,
  formulas: Formula[],
): { clauses: Literal[][]; variableOf: Map<number, number> } {
  const variableOf = new Map<number, number>();
  const literalOf = (formula: Formula): Literal => {
    const node = nodeOf(formula);
    if (!variableOf.has(node)) variableOf.set(node, variableOf.size);
    return negatedIf(isNegated(formula), formulaOf(variableOf.get(node)!));
  };
  const clauses = [TRUE, ...formulas].map((formula) => [literalOf(formula)]);
  // The map grows while it is walked, until it holds every operand.
  for (const [node, variable] of variableOf) {
    if (!graph.isGate(node)) continue;
    const gate = formulaOf(variable), a = literalOf(graph.left[node]), b = literalOf(graph.right[node]);
    clauses.push([not(gate), a], [not(gate), b], [gate, not(a), not(b)]);
  }
  return { clauses, variableOf };
}
