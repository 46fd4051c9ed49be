import { type Literal, Solver } from "./solver.ts";

export const FALSE: Literal = 0, TRUE: Literal = 1;
export const not = (literal: Literal): Literal => literal ^ 1;

/** The value of every formula, for one choice of the variables. */
export type Example = (literal: Literal) => boolean;

const MAX_CONFLICTS = 50_000;
/** Two literals below this make one exact key. */
const MAX_LITERALS = 2 ** 26;

/** Formulas as a graph of AND gates. A gate is made once, so what two circuits have in common is shared. */
export class Logic {
  /** The two inputs of each gate. A variable has none, and nor has node 0, which is FALSE. */
  readonly #nodes: ([Literal, Literal] | undefined)[] = [undefined];
  readonly #gates = new Map<number, Literal>();

  variable(): Literal {
    return (this.#nodes.push(undefined) - 1) * 2;
  }

  and(a: Literal, b: Literal): Literal {
    if (a > b) return this.and(b, a);
    if (a === FALSE || a === not(b)) return FALSE;
    if (a === TRUE || a === b) return b;
    const key = a * MAX_LITERALS + b;
    let gate = this.#gates.get(key);
    if (gate === undefined) this.#gates.set(key, gate = (this.#nodes.push([a, b]) - 1) * 2);
    return gate;
  }

  or(a: Literal, b: Literal): Literal {
    return not(this.and(not(a), not(b)));
  }

  choose(condition: Literal, then: Literal, otherwise: Literal): Literal {
    return then === otherwise
      ? then
      : this.or(this.and(condition, then), this.and(not(condition), otherwise));
  }

  differ(a: Literal, b: Literal): Literal {
    return this.choose(a, not(b), b);
  }

  any(literals: Literal[]): Literal {
    return literals.reduce((a, b) => this.or(a, b), FALSE);
  }

  /** Finds values that make all of the formulas true. No answer is a proof that there are none. */
  satisfy(...formulas: Literal[]): Example | undefined {
    if (formulas.includes(FALSE)) return;
    // Only the nodes that the formulas rest on go to the solver. The map grows while it is walked.
    const variableOf = new Map([[0, 0]]);
    const renamed = (literal: Literal): Literal => {
      if (!variableOf.has(literal >> 1)) variableOf.set(literal >> 1, variableOf.size);
      return variableOf.get(literal >> 1)! * 2 + (literal & 1);
    };
    const clauses = [TRUE, ...formulas].map((formula) => [renamed(formula)]);
    for (const [node, variable] of variableOf) {
      const inputs = this.#nodes[node];
      if (!inputs) continue;
      const gate = variable * 2, [a, b] = inputs.map(renamed);
      clauses.push([not(gate), a], [not(gate), b], [gate, not(a), not(b)]);
    }
    const solver = new Solver(variableOf.size);
    for (const clause of clauses) solver.add(clause);
    const solution = solver.solve(MAX_CONFLICTS);
    if (!solution) return;

    const values: boolean[] = [];
    const example: Example = (literal) => values[literal >> 1] !== ((literal & 1) === 1);
    this.#nodes.forEach((inputs, node) =>
      values.push(inputs ? example(inputs[0]) && example(inputs[1]) : solution[variableOf.get(node) ?? 0])
    );
    return example;
  }
}
