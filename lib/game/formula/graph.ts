// Boolean formulas as a graph of AND gates with negated edges. A hash table makes each distinct gate once, so
// formulas of the same shape are the same number, and what two circuits have in common is shared.
import {
  constant,
  FALSE,
  type Formula,
  formulaOf,
  isConstant,
  isNegated,
  negatedIf,
  nodeOf,
  not,
  TRUE,
} from "./formula.ts";

/** Deep enough to see through a latch and the gates next to it. */
const CONTEXT_DEPTH = 4;

/** Nodes are numbered from 1 as they are made, so a gate comes after its operands. */
export class FormulaGraph {
  /** The operands of each gate. Constants are folded away, so FALSE here marks a node that is no gate. */
  readonly left: Formula[] = [FALSE];
  readonly right: Formula[] = [FALSE];
  #gateCount = 0;
  /** The gates, by open addressing on their two operands. 0 is a free slot. */
  #table = new Int32Array(1024);

  get nodeCount(): number {
    return this.left.length;
  }

  get gateCount(): number {
    return this.#gateCount;
  }

  isGate(node: number): boolean {
    return this.left[node] !== FALSE;
  }

  newVariable(): Formula {
    return formulaOf(this.#addNode(FALSE, FALSE));
  }

  and(a: Formula, b: Formula): Formula {
    if (a > b) return this.and(b, a);
    if (a === FALSE || a === not(b)) return FALSE;
    if (a === TRUE || a === b) return b;
    const slot = this.#slotFor(a, b);
    if (this.#table[slot]) return formulaOf(this.#table[slot]);
    const node = this.#addNode(a, b);
    this.#table[slot] = node;
    this.#gateCount++;
    if (this.#gateCount * 2 > this.#table.length) this.#grow();
    return formulaOf(node);
  }

  or(a: Formula, b: Formula): Formula {
    return not(this.and(not(a), not(b)));
  }

  any(formulas: Iterable<Formula>): Formula {
    let result = FALSE;
    for (const formula of formulas) result = this.or(result, formula);
    return result;
  }

  choose(condition: Formula, then: Formula, otherwise: Formula): Formula {
    if (then === otherwise) return then;
    return this.or(this.and(condition, then), this.and(not(condition), otherwise));
  }

  xor(a: Formula, b: Formula): Formula {
    return this.choose(a, not(b), b);
  }

  /** AND, with each side simplified for the case that the other is true. */
  andInContext(a: Formula, b: Formula): Formula {
    if (isConstant(a) || isConstant(b)) return this.and(a, b);
    const simplerB = this.#given(b, this.#implied(a, CONTEXT_DEPTH, []), CONTEXT_DEPTH);
    return this.and(this.#given(a, this.#implied(simplerB, CONTEXT_DEPTH, []), CONTEXT_DEPTH), simplerB);
  }

  /** Whether the two can be seen never to be true together. */
  excludes(a: Formula, b: Formula): boolean {
    const facts = this.#implied(a, CONTEXT_DEPTH, []);
    return this.#implied(b, CONTEXT_DEPTH, []).some((fact) => facts.includes(not(fact)));
  }

  /** Adds to `facts` the formulas that are true whenever this one is. */
  #implied(formula: Formula, depth: number, facts: Formula[]): Formula[] {
    facts.push(formula);
    const node = nodeOf(formula);
    if (depth > 0 && !isNegated(formula) && this.isGate(node)) {
      this.#implied(this.left[node], depth - 1, facts);
      this.#implied(this.right[node], depth - 1, facts);
    }
    return facts;
  }

  /** A formula that equals this one wherever the facts hold. */
  #given(formula: Formula, facts: Formula[], depth: number): Formula {
    const node = nodeOf(formula);
    for (const fact of facts) if (nodeOf(fact) === node) return constant(fact === formula);
    if (depth === 0 || !this.isGate(node)) return formula;
    const left = this.#given(this.left[node], facts, depth - 1);
    const right = this.#given(this.right[node], facts, depth - 1);
    if (left === this.left[node] && right === this.right[node]) return formula;
    return negatedIf(isNegated(formula), this.and(left, right));
  }

  #addNode(left: Formula, right: Formula): number {
    this.left.push(left);
    this.right.push(right);
    return this.left.length - 1;
  }

  /** Where the gate with these operands is, or would go. */
  #slotFor(a: Formula, b: Formula): number {
    const table = this.#table, mask = table.length - 1;
    const hash = Math.imul(Math.imul(a, 0x2545f491) + b, 0x9e3779b1);
    // The high bits of a product are the well mixed ones.
    let slot = hash >>> Math.clz32(mask);
    while (table[slot] && (this.left[table[slot]] !== a || this.right[table[slot]] !== b)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #grow(): void {
    this.#table = new Int32Array(this.#table.length * 4);
    for (let node = 1; node < this.nodeCount; node++) {
      if (this.isGate(node)) this.#table[this.#slotFor(this.left[node], this.right[node])] = node;
    }
  }
}
