// Formulas over diagrams, which become diagrams themselves only when asked for. A formula is cheap to make and a
// diagram may not be, and most of what flickers through a circuit on its way to rest is never asked for.
import {
  FALSE,
  type Formula,
  isConstant,
  isNegated,
  negatedIf,
  nodeOf,
  not,
} from "../game/formula/formula.ts";
import { FormulaGraph } from "../game/formula/graph.ts";
import type { Work } from "../game/verify/report.ts";
import type { Diagram, Diagrams } from "./diagrams.ts";

const UNKNOWN = -1;

export class LazyGraph extends FormulaGraph {
  readonly #leaves = new Map<Diagram, Formula>();
  /** By node. */
  readonly #known: Diagram[] = [FALSE];

  constructor(readonly diagrams: Diagrams) {
    super();
  }

  /** The formula that stands for a diagram. */
  leaf(diagram: Diagram): Formula {
    if (isConstant(diagram)) return diagram;
    if (isNegated(diagram)) return not(this.leaf(not(diagram)));
    if (!this.#leaves.has(diagram)) {
      const leaf = this.newVariable();
      this.#leaves.set(diagram, leaf);
      this.#makeRoom();
      this.#known[nodeOf(leaf)] = diagram;
    }
    return this.#leaves.get(diagram)!;
  }

  *diagramsOf(formulas: Formula[]): Work<Diagram[]> {
    this.#makeRoom();
    const wanted = formulas.map(nodeOf);
    yield* this.diagrams.budget.run(() => {
      while (wanted.length > 0) {
        const needed = this.#workOut(wanted[wanted.length - 1]);
        if (needed === undefined) wanted.pop();
        else wanted.push(nodeOf(needed));
      }
    });
    return formulas.map((formula) => this.#diagramOf(formula));
  }

  /** Works out a node's diagram, or names an operand that must come first. */
  #workOut(node: number): Formula | undefined {
    if (this.#known[node] !== UNKNOWN) return;
    const left = this.#diagramOf(this.left[node]), right = this.#diagramOf(this.right[node]);
    if (left === FALSE || right === FALSE) this.#known[node] = FALSE;
    else if (left === UNKNOWN) return this.left[node];
    else if (right === UNKNOWN) return this.right[node];
    else this.#known[node] = this.diagrams.and(left, right);
  }

  #diagramOf(formula: Formula): Diagram {
    const diagram = this.#known[nodeOf(formula)];
    return diagram === UNKNOWN ? UNKNOWN : negatedIf(isNegated(formula), diagram);
  }

  #makeRoom(): void {
    while (this.#known.length < this.nodeCount) this.#known.push(UNKNOWN);
  }
}
