import assert from "node:assert/strict";
import cpu8 from "../../../stages/cpu8/stage.ts";
import { findReference } from "../../../stages/references.ts";
import { computerJobs } from "../../computer/jobs.ts";
import { Expander } from "../../game/circuit.ts";
import { Specification } from "../../game/stage.ts";
import { Jobs, jobServer } from "../../jobs/jobs.ts";
import { settle } from "../testing.ts";
import { until } from "../until.ts";
import { ProgramExhibit } from "./exhibit.ts";
import { Runner } from "./runner.ts";

Deno.test("the CPU on show works out the Fibonacci numbers, and begins again after the last", async () => {
  const spec = new Specification(cpu8), server = jobServer(computerJobs(spec, () => 0), () => 0);
  let now = 0;
  // Every wait is over at once, and seems to have taken a second.
  const clock = {
    now: () => now += 1000,
    after(_, task) {
      const timer = setTimeout(task);
      return () => clearTimeout(timer);
    },
  };
  const runner = new Runner(spec, new Jobs(() => ({ server, lost: new Promise(() => {}) })), clock);
  const exhibit = new ProgramExhibit(runner, new Expander(findReference).part(findReference("par:cpu8")));
  const shown = [], stop = exhibit.run();
  exhibit.number.subscribe((number) => number && shown.push(number));
  await until(() => exhibit.number.value === 2 && shown.includes(233));
  stop();
  await settle();
  assert.deepEqual(shown.slice(0, 14), [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 1, 2]);
  assert.equal(runner.isRunning.value, false);
});
