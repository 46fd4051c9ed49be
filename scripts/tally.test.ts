import assert from "node:assert/strict";
import { describeTally, sumTallies, tallyRun } from "./tally.ts";

const passing = `<testcase name="a &lt;failure&gt;"></testcase>`;
const failing = `<testcase name="b"><failure message="no">no</failure></testcase>`;
const cancelled = `<testcase name="c"><error message="Cancelled"/></testcase>`;
const skipped = `<testcase name="d"><skipped/></testcase>`;

Deno.test("the closing line adds up every run", () => {
  const runs = [tallyRun(passing + failing + cancelled + skipped, false), tallyRun(passing, true)];
  assert.equal(describeTally(sumTallies(runs)), "2 passed, 2 failed, 1 skipped");
});

Deno.test("a run that crashes or tests nothing counts as a failure", () => {
  assert.equal(describeTally(tallyRun(passing, false)), "1 passed, 1 failed");
  assert.equal(describeTally(tallyRun("", true)), "0 passed, 1 failed");
});
