import type { Problem } from "../problem.ts";
import type { Expectation } from "../stage.ts";

/** Raise it with any change that could alter a verdict, as remembered ones are keyed by it. Then `npm run checked`. */
export const RULES_VERSION = 2;

export const VERDICTS = ["pass", "wrong-output", "short", "oscillation", "invalid", "untested"] as const;
export type Verdict = typeof VERDICTS[number];
export type Fault = Exclude<Verdict, "pass" | "invalid" | "untested">;

/** One step as it went. Inputs and outputs are packed by the stage's pin layouts. */
export interface Step extends Expectation {
  inputs: number;
  actual: number;
  fault?: Fault;
}

/** Steps from one power-on. */
export type Run = Step[];

/** What a pass rests on. */
export interface Basis {
  kind: "inputs" | "inputs-and-shuffled" | "states" | "steps" | "scripted" | "proof";
  count: number;
}

/** How a board did on one line of its stage's checklist. */
export interface CheckedLine {
  passes: boolean;
  /** Whether the report's `failure` is this line's. */
  isExplained: boolean;
  example: Run;
}

export interface Report {
  verdict: Verdict;
  relays: number;
  /** Why the verdict is `invalid`. */
  problems: Problem[];
  /** The truth table, examples or scripts: the tests that a player can read. */
  runs: Run[];
  /** A short run whose last step gave the verdict. */
  failure?: Run;
  basis?: Basis;
  /** For a failing board in the editor, on a stage with a checklist. It has no say in the verdict. */
  checklist?: CheckedLine[];
  /** Whether it passes on every legal run, and not just on those that were tried. */
  proved: boolean;
}

export interface Progress {
  /** From 0 to 1. */
  done: number;
  runs: Run[];
  /** The runs have passed, and `done` is of the proof. */
  isProving?: boolean;
}

/** Work that stops now and then to say how far it is, so that its caller can slice it or drop it. */
export type Work<Result, Update = number> = Generator<Update, Result, void>;

/** How a check ends: with the inputs of a run that fails, with a limit passed, or with a pass. */
export type Finding = { failing: ArrayLike<number> } | { problem: Problem } | { basis: Basis };

export function finish<Result>(work: Work<Result, unknown>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const isFailure = (verdict: Verdict): boolean => verdict !== "pass" && verdict !== "untested";

/** As much of a report as is worth remembering. */
export interface Judged {
  verdict: Verdict;
  relays: number;
  proved: boolean;
}

export const judgedOf = ({ verdict, relays, proved }: Judged): Judged => ({ verdict, relays, proved });

/** It has passed a sample of the legal runs. Until a proof has been tried, that is not yet its verdict. */
export const isOnlyTested = ({ verdict, proved }: Judged): boolean => verdict === "pass" && !proved;

/** The same work, telling of its progress in another way. */
export function* withUpdates<Result, From, To>(
  work: Work<Result, From>,
  tell: (update: From) => To,
): Work<Result, To> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    yield tell(value);
  }
}
