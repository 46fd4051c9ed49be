import { spawnSync } from "node:child_process";

/** As in DIMACS: a variable's number, negative if it is negated. */
export type Literal = number;
export const TRUE: Literal = 1, FALSE: Literal = -1;

/** The literals that a solution makes true. */
export type Solution = ReadonlySet<Literal>;
export type Answer<Found> = Found | "refuted" | "undecided";
export type Solve = (cnf: Cnf) => Answer<Solution>;

/** Clauses for an outside solver (conjunctive normal form), with gates that are folded where an input is constant. */
export class Cnf {
  readonly clauses: Literal[][] = [[TRUE]];
  variables = 1;

  variable(): Literal {
    return ++this.variables;
  }

  /** At least one of the literals must be true. */
  require(...literals: Literal[]): void {
    const clause = new Set(literals);
    if (clause.has(TRUE) || literals.some((literal) => clause.has(-literal))) return;
    if (clause.size > 1) clause.delete(FALSE);
    this.clauses.push(clause.size ? [...clause] : [FALSE]);
  }

  atMostOne(literals: Literal[]): void {
    literals.forEach((a, i) => literals.slice(0, i).forEach((b) => this.require(-a, -b)));
  }

  exactlyOne(literals: Literal[]): void {
    this.require(...literals);
    this.atMostOne(literals);
  }

  equal(a: Literal, b: Literal, when: Literal = TRUE): void {
    this.require(-when, -a, b);
    this.require(-when, a, -b);
  }

  or(literals: Literal[]): Literal {
    const open = literals.filter((literal) => literal !== FALSE);
    if (open.includes(TRUE)) return TRUE;
    if (open.length <= 1) return open[0] ?? FALSE;
    const gate = this.variable();
    this.require(-gate, ...open);
    for (const literal of open) this.require(gate, -literal);
    return gate;
  }

  and(...literals: Literal[]): Literal {
    return -this.or(literals.map((literal) => -literal));
  }
}

const SATISFIABLE = 10, UNSATISFIABLE = 20;

/** A solver whose calls share `seconds` between them. */
export function cadical(seed: number, seconds: number): Solve {
  const deadline = Date.now() + seconds * 1000;
  return ({ variables, clauses }) => {
    const left = Math.ceil((deadline - Date.now()) / 1000);
    if (left <= 0) return "undecided";
    const input = `p cnf ${variables} ${clauses.length}\n${
      clauses.map((c) => `${c.join(" ")} 0\n`).join("")
    }`;
    const { error, status, stdout, stderr } = spawnSync(
      "cadical",
      ["-q", `--seed=${seed}`, "-t", `${left}`],
      {
        input,
        encoding: "utf8",
        maxBuffer: Infinity,
      },
    );
    if (error) throw new Error(`The search needs the cadical program: ${error.message}`);
    if (status === UNSATISFIABLE) return "refuted";
    if (status === SATISFIABLE) return new Set(stdout.match(/-?\d+/g)!.map(Number));
    if (stderr) throw new Error(stderr);
    return "undecided";
  };
}
