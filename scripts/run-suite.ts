// Usage: run-suite.ts all|check|unit|browser [files and options for `deno test` or `playwright test`]
import { browserTests, build, checks, type Step, unitTests } from "./steps.ts";
import { describeTally, sumTallies } from "./tally.ts";

const [suite, ...args] = Deno.args;
const SUITES: Record<string, Step[]> = {
  all: [...checks, build, unitTests([]), browserTests([])],
  check: checks,
  unit: [build, unitTests(args)],
  browser: [browserTests(args)],
};

// Every step runs, so that one run shows everything that is wrong.
const results = SUITES[suite].map(({ name, run }) => {
  console.log(`\n== ${name}`);
  return { name, ...run() };
});

console.log();
for (const { name, failed } of results) console.log(`${failed ? "FAILED" : "ok    "} ${name}`);
const total = sumTallies(results);
if (suite !== "check") console.log(describeTally(total));
Deno.exit(total.failed ? 1 : 0);
