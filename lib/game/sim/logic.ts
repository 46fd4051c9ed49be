/** A Boolean formula: twice the number of its node, plus 1 if it is negated. */
export type Formula = number;

export const FALSE: Formula = 0, TRUE: Formula = 1;
export const not = (formula: Formula): Formula => formula ^ 1;
export const nodeOf = (formula: Formula): number => formula >> 1;
export const isNegated = (formula: Formula): boolean => (formula & 1) === 1;
export const isConstant = (formula: Formula): boolean => formula <= TRUE;

/** Deep enough to see through a latch and the gates next to it. */
const CONTEXT_DEPTH = 4;

/**
 * Formulas of AND and NOT, in which each distinct node is made once: formulas of the same shape are the same
 * number. Node 0 is FALSE, the variables come next, and every later node is the AND of two earlier formulas.
 */
export class Logic {
  readonly left: Formula[];
  readonly right: Formula[];
  /** Open addressing, by a node's two operands. */
  #table = new Int32Array(1024);

  constructor(readonly variableCount: number) {
    this.left = new Array(1 + variableCount).fill(FALSE);
    this.right = new Array(1 + variableCount).fill(FALSE);
  }

  get gateCount(): number {
    return this.left.length - 1 - this.variableCount;
  }

  variable(index: number): Formula {
    return (index + 1) * 2;
  }

  isGate(node: number): boolean {
    return node > this.variableCount;
  }

  and(a: Formula, b: Formula): Formula {
    if (a > b) return this.and(b, a);
    if (a === FALSE || a === not(b)) return FALSE;
    if (a === TRUE || a === b) return b;
    const slot = this.#slotFor(a, b);
    if (this.#table[slot]) return this.#table[slot] * 2;
    const node = this.#table[slot] = this.left.length;
    this.left.push(a);
    this.right.push(b);
    if (this.gateCount * 2 > this.#table.length) this.#grow();
    return node * 2;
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
    for (const fact of facts) if (nodeOf(fact) === node) return fact === formula ? TRUE : FALSE;
    if (depth === 0 || !this.isGate(node)) return formula;
    const left = this.#given(this.left[node], facts, depth - 1);
    const right = this.#given(this.right[node], facts, depth - 1);
    if (left === this.left[node] && right === this.right[node]) return formula;
    return isNegated(formula) ? not(this.and(left, right)) : this.and(left, right);
  }

  #slotFor(a: Formula, b: Formula): number {
    const table = this.#table, mask = table.length - 1;
    let slot = Math.imul(Math.imul(a, 0x2545f491) + b, 0x9e3779b1) >>> Math.clz32(mask);
    while (table[slot] && (this.left[table[slot]] !== a || this.right[table[slot]] !== b)) {
      slot = slot + 1 & mask;
    }
    return slot;
  }

  #grow(): void {
    this.#table = new Int32Array(this.#table.length * 4);
    for (let node = this.variableCount + 1; node < this.left.length; node++) {
      this.#table[this.#slotFor(this.left[node], this.right[node])] = node;
    }
  }
}
