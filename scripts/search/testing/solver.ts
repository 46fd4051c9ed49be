// A plain clause-learning SAT solver. It guesses a variable and assigns all that the clauses then force, watching
// two literals of each. From a conflict it learns a clause, and goes back to where that clause forces something.
import { ActivityHeap } from "./activity-heap.ts";
import {
  formulaOf as literalOf,
  isNegated,
  negatedIf,
  nodeOf as variableOf,
  not,
} from "../../../lib/game/formula/formula.ts";

/** A variable or its negation, numbered as a formula is. */
export type Literal = number;

const UNSET = -1;
const CONFLICTS_PER_RESTART = 100;

/** The solver used up its conflicts without an answer. */
export class TooHard extends Error {}

/** Answers one question. */
export class Solver {
  /** For each literal: 1, 0 or UNSET. */
  readonly #value: Int8Array;
  readonly #level: Int32Array;
  /** Whether each variable was false when it last had a value. It is guessed to be so again. */
  readonly #wasFalse: Uint8Array;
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
    this.#wasFalse = new Uint8Array(variables).fill(1);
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
        this.#backtrack(learnt.length > 1 ? this.#level[variableOf(learnt[1])] : 0);
        if (learnt.length > 1) this.#watch(learnt);
        this.#assign(learnt[0], learnt);
        this.#order.age();
        if (conflicts % CONFLICTS_PER_RESTART === 0) this.#backtrack(0);
        continue;
      }
      let variable = this.#order.pop();
      while (variable !== undefined && this.#value[literalOf(variable)] !== UNSET) {
        variable = this.#order.pop();
      }
      if (variable === undefined) {
        return Array.from(this.#level, (_, each) => this.#value[literalOf(each)] === 1);
      }
      this.#levelStarts.push(this.#trail.length);
      this.#assign(negatedIf(this.#wasFalse[variable] === 1, literalOf(variable)));
    }
  }

  #watch(clause: Literal[]): void {
    this.#watchers[clause[0]].push(clause);
    this.#watchers[clause[1]].push(clause);
  }

  #assign(literal: Literal, reason?: Literal[]): void {
    this.#value[literal] = 1;
    this.#value[not(literal)] = 0;
    this.#level[variableOf(literal)] = this.#levelStarts.length;
    this.#reason[variableOf(literal)] = reason;
    this.#trail.push(literal);
  }

  /** Assigns all that the clauses force, and returns a clause that has become false, if any. */
  #propagate(): Literal[] | undefined {
    const value = this.#value;
    let conflict: Literal[] | undefined;
    while (!conflict && this.#propagated < this.#trail.length) {
      const falsified = not(this.#trail[this.#propagated++]);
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
    let clause = conflict, open = 0, at = this.#trail.length;
    for (;;) {
      for (const literal of clause) {
        const variable = variableOf(literal);
        if (seen.has(variable) || level[variable] === 0) continue;
        seen.add(variable);
        this.#order.bump(variable);
        if (level[variable] === this.#levelStarts.length) open++;
        else earlier.push(literal);
      }
      do at--; while (!seen.has(variableOf(this.#trail[at])));
      open--;
      if (open === 0) {
        const isImplied = (literal: Literal): boolean | undefined =>
          this.#reason[variableOf(literal)]?.every((cause) =>
            seen.has(variableOf(cause)) || level[variableOf(cause)] === 0
          );
        const needed = earlier.filter((literal) => !isImplied(literal));
        return [not(this.#trail[at]), ...needed.sort((a, b) => level[variableOf(b)] - level[variableOf(a)])];
      }
      clause = this.#reason[variableOf(this.#trail[at])]!;
    }
  }

  #backtrack(level: number): void {
    if (level >= this.#levelStarts.length) return;
    for (const literal of this.#trail.splice(this.#levelStarts[level])) {
      this.#value[literal] = UNSET;
      this.#value[not(literal)] = UNSET;
      this.#wasFalse[variableOf(literal)] = Number(isNegated(literal));
      this.#order.push(variableOf(literal));
    }
    this.#levelStarts.length = level;
    this.#propagated = this.#trail.length;
  }
}
