export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

/** Counts the tests in a JUnit report. A run that fails or tests nothing always counts a failure. */
export function tallyRun(junit: string, exitedCleanly: boolean): Tally {
  const count = (tag: RegExp): number => junit.match(tag)?.length ?? 0;
  const failed = count(/<(failure|error)\b/g), skipped = count(/<skipped\b/g);
  const passed = count(/<testcase\b/g) - failed - skipped;
  return { passed, failed: failed || (exitedCleanly && passed ? 0 : 1), skipped };
}

export function sumTallies(tallies: Tally[]): Tally {
  const sum = (field: keyof Tally): number => tallies.reduce((total, tally) => total + tally[field], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

export const describeTally = ({ passed, failed, skipped }: Tally): string =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
