/** Variable n is the literal 2n, and its negation is 2n + 1. */
export type Literal = number;

const UNSET = -1;
const CONFLICTS_PER_RESTART = 100, ACTIVITY_GROWTH = 1.05;

/** The solver used up its conflicts without an answer. */
export class TooHard extends Error {}

/** A plain clause-learning SAT solver, for one question. */
export class Solver {
  /** For each literal: 1, 0 or UNSET. */
  readonly #value: Int8Array;
  readonly #level: Int32Array;
  readonly #lastSign: Uint8Array;
  /** The clause that forced each variable. The literal that it forced is its first. */
  readonly #reason: (Literal[] | undefined)[];
  /** For each literal, the clauses that have it in one of their first two places. */
  readonly #watchers: Literal[][][];
  readonly #order: ActivityHeap;
  readonly #trail: Literal[] = [];
  readonly #levelStarts: number[] = [];
  #propagated = 0;
  #contradicted = false;

  constructor(variables: number) {
    this.#value = new Int8Array(variables * 2).fill(UNSET);
    this.#level = new Int32Array(variables);
    this.#lastSign = new Uint8Array(variables).fill(1);
    this.#reason = new Array(variables).fill(undefined);
    this.#watchers = Array.from({ length: variables * 2 }, () => []);
    this.#order = new ActivityHeap(variables);
  }

  /** A clause has at least one literal, and no variable twice. */
  add(clause: Literal[]): void {
    if (clause.length > 1) this.#watch(clause);
    else if (this.#value[clause[0]] === UNSET) this.#assign(clause[0]);
    else if (this.#value[clause[0]] === 0) this.#contradicted = true;
  }

  /** Gives a value for each variable, or nothing if no values satisfy the clauses. */
  solve(maxConflicts: number): boolean[] | undefined {
    if (this.#contradicted) return;
    for (let conflicts = 0;;) {
      const conflict = this.#propagate();
      if (conflict) {
        if (this.#levelStarts.length === 0) return;
        if (++conflicts > maxConflicts) throw new TooHard();
        const learnt = this.#analyse(conflict);
        this.#backtrack(learnt.length > 1 ? this.#level[learnt[1] >> 1] : 0);
        if (learnt.length > 1) this.#watch(learnt);
        this.#assign(learnt[0], learnt);
        this.#order.age();
        if (conflicts % CONFLICTS_PER_RESTART === 0) this.#backtrack(0);
        continue;
      }
      let variable = this.#order.pop();
      while (variable !== undefined && this.#value[variable * 2] !== UNSET) variable = this.#order.pop();
      if (variable === undefined) return Array.from(this.#level, (_, each) => this.#value[each * 2] === 1);
      this.#levelStarts.push(this.#trail.length);
      this.#assign(variable * 2 + this.#lastSign[variable]);
    }
  }

  #watch(clause: Literal[]): void {
    this.#watchers[clause[0]].push(clause);
    this.#watchers[clause[1]].push(clause);
  }

  #assign(literal: Literal, reason?: Literal[]): void {
    this.#value[literal] = 1;
    this.#value[literal ^ 1] = 0;
    this.#level[literal >> 1] = this.#levelStarts.length;
    this.#reason[literal >> 1] = reason;
    this.#trail.push(literal);
  }

  /** Assigns all that the clauses force, and returns a clause that has become false, if any. */
  #propagate(): Literal[] | undefined {
    const value = this.#value;
    let conflict: Literal[] | undefined;
    while (!conflict && this.#propagated < this.#trail.length) {
      const falsified = this.#trail[this.#propagated++] ^ 1;
      const watchers = this.#watchers[falsified];
      let kept = 0;
      for (let i = 0; i < watchers.length; i++) {
        const clause = watchers[i];
        if (clause[0] === falsified) {
          clause[0] = clause[1];
          clause[1] = falsified;
        }
        if (!conflict && value[clause[0]] !== 1) {
          let other = 2;
          while (other < clause.length && value[clause[other]] === 0) other++;
          if (other < clause.length) {
            clause[1] = clause[other];
            clause[other] = falsified;
            this.#watchers[clause[1]].push(clause);
            continue;
          }
          if (value[clause[0]] === 0) conflict = clause;
          else this.#assign(clause[0], clause);
        }
        watchers[kept++] = clause;
      }
      if (kept < watchers.length) watchers.length = kept;
    }
    return conflict;
  }

  /** Resolves a conflict until one literal of the current level is left. The latest literals come first. */
  #analyse(conflict: Literal[]): Literal[] {
    const level = this.#level, seen = new Set<number>(), earlier: Literal[] = [];
    for (let clause = conflict, open = 0, at = this.#trail.length;;) {
      for (const literal of clause) {
        const variable = literal >> 1;
        if (seen.has(variable) || level[variable] === 0) continue;
        seen.add(variable);
        this.#order.bump(variable);
        if (level[variable] === this.#levelStarts.length) open++;
        else earlier.push(literal);
      }
      do at--; while (!seen.has(this.#trail[at] >> 1));
      if (--open === 0) {
        const isImplied = (literal: Literal): boolean | undefined =>
          this.#reason[literal >> 1]?.every((cause) => seen.has(cause >> 1) || level[cause >> 1] === 0);
        const needed = earlier.filter((literal) => !isImplied(literal));
        return [this.#trail[at] ^ 1, ...needed.sort((a, b) => level[b >> 1] - level[a >> 1])];
      }
      clause = this.#reason[this.#trail[at] >> 1]!;
    }
  }

  #backtrack(level: number): void {
    if (level >= this.#levelStarts.length) return;
    for (const literal of this.#trail.splice(this.#levelStarts[level])) {
      this.#value[literal] = this.#value[literal ^ 1] = UNSET;
      this.#lastSign[literal >> 1] = literal & 1;
      this.#order.push(literal >> 1);
    }
    this.#levelStarts.length = level;
    this.#propagated = this.#trail.length;
  }
}

/** Variables, with those of the most recent conflicts on top. */
class ActivityHeap {
  readonly #activity: Float64Array;
  readonly #heap: number[];
  /** Each variable's index in the heap, or UNSET. */
  readonly #place: Int32Array;
  #increment = 1;

  constructor(variables: number) {
    this.#activity = new Float64Array(variables);
    this.#heap = Array.from({ length: variables }, (_, variable) => variable);
    this.#place = Int32Array.from(this.#heap);
  }

  push(variable: number): void {
    if (this.#place[variable] === UNSET) this.#raise(variable, this.#heap.push(variable) - 1);
  }

  pop(): number | undefined {
    const heap = this.#heap, activity = this.#activity;
    if (heap.length === 0) return;
    const top = heap[0], last = heap.pop()!;
    this.#place[top] = UNSET;
    if (heap.length === 0) return top;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = at * 2 + 1) {
      if (child + 1 < heap.length && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.#put(heap[child], at);
    }
    this.#put(last, at);
    return top;
  }

  bump(variable: number): void {
    this.#activity[variable] += this.#increment;
    if (this.#place[variable] !== UNSET) this.#raise(variable, this.#place[variable]);
  }

  age(): void {
    this.#increment *= ACTIVITY_GROWTH;
    if (this.#increment < 1e100) return;
    this.#activity.forEach((activity, variable) => this.#activity[variable] = activity / this.#increment);
    this.#increment = 1;
  }

  #raise(variable: number, at: number): void {
    for (; at > 0 && this.#activity[this.#heap[at - 1 >> 1]] < this.#activity[variable]; at = at - 1 >> 1) {
      this.#put(this.#heap[at - 1 >> 1], at);
    }
    this.#put(variable, at);
  }

  #put(variable: number, at: number): void {
    this.#heap[at] = variable;
    this.#place[variable] = at;
  }
}
