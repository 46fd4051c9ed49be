import assert from "node:assert/strict";
import { JobFailed, Jobs, jobServer, SLICE_MS } from "./jobs.ts";

function counting() {
  let time = 0;
  const done = [];
  const table = {
    *count(to) {
      for (let n = 1; n <= to; n++) {
        if (n === 13) throw new Error("unlucky");
        done.push(n);
        time += SLICE_MS * 0.6;
        yield n;
      }
      return "counted";
    },
  };
  return {
    done,
    jobs: new Jobs(() => ({ server: jobServer(table, () => time), lost: new Promise(() => {}) })),
  };
}

Deno.test("a job tells its progress once a slice", async () => {
  const seen = [], result = await counting().jobs.run("count", 6, { onProgress: (n) => seen.push(n) });
  assert.deepEqual([result, seen], ["counted", [2, 4, 6]]);
});

Deno.test("a job that is cancelled does one more slice at most", async () => {
  const { jobs, done } = counting(), stop = new AbortController();
  assert.equal(
    await jobs.run("count", 12, { signal: stop.signal, onProgress: () => stop.abort() }),
    undefined,
  );
  assert.deepEqual(done, [1, 2, 3, 4]);
});

Deno.test("a job that throws fails alone", async () => {
  const { jobs } = counting(),
    [bad, good] = await Promise.allSettled([jobs.run("count", 20), jobs.run("count", 12)]);
  assert.deepEqual([bad.reason instanceof JobFailed, good.value], [true, "counted"]);
});
