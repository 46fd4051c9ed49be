/** One line of the results. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  goal?: { atLeast: number } | { atMost: number };
}

/** A file in `groups/` exports one of these as its default. */
export type Group = () => Iterable<Figure> | Promise<Iterable<Figure>>;

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best time is the one that other work on the machine disturbed least. */
export function bestOf(runs: number, work: () => unknown): number {
  return Math.min(...Array.from({ length: runs }, () => millisecondsOf(work)));
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function meetsGoal({ value, goal }: Figure): boolean {
  return !goal || ("atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost);
}

export function describe(figure: Figure): string {
  const { what, value, unit, goal } = figure;
  const number = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const bound = goal && ("atLeast" in goal ? `at least ${goal.atLeast}` : `at most ${goal.atMost}`);
  const verdict = bound ? `${meetsGoal(figure) ? "ok    " : "MISSED"} ${bound}` : "";
  return `${what.padEnd(60)} ${number.padStart(10)} ${unit.padEnd(9)} ${verdict}`.trimEnd();
}
