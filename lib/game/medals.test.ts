import assert from "node:assert/strict";
import { marksFor, marksOf, nextMark } from "./medals.ts";

const CPU = { par: 14690, record: 930 };
const stepsOf = (figures) => marksOf(figures).filter(({ step }) => step).map(({ limit }) => limit);

Deno.test("each mark is earned at its own area", () => {
  const top = (area, figures = { par: 30, record: 9 }) => marksFor(figures, area).at(-1)?.medal;
  assert.deepEqual(
    [undefined, 31, 30, 26, 25, 10, 9, 8].map((area) => top(area)),
    [undefined, "cleared", "par", "par", "step", "step", "record", "beyond"],
  );
  assert.equal(top(2, { par: 2, record: 2 }), "record");
  assert.equal(top(1, { par: 2 }), "par");
  assert.equal(top(1, {}), "cleared");
});

Deno.test("steps are in equal ratio, and as many as fit, up to five", () => {
  assert.deepEqual(stepsOf({ par: 6400, record: 100 }), [3250, 1600, 800, 400, 200]);
  assert.deepEqual(stepsOf({ par: 729, record: 64 }), [486, 324, 216, 144, 96]);
  assert.deepEqual(stepsOf({ par: 12, record: 9 }), [11, 10]);
  assert.deepEqual(stepsOf({ par: 6, record: 5 }), [5]);
});

Deno.test("the next mark is the nearest that is not yet won, up to the record", () => {
  const next = (figures, area) => nextMark(figures, area)?.limit, steps = stepsOf(CPU);
  assert.deepEqual(
    [undefined, 14691, 14690, ...steps, 930].map((area) => next(CPU, area)),
    [14690, 14690, ...steps, 930, undefined],
  );
  assert.equal(nextMark({ par: 6, record: 5 }, 6).medal, "record");
  assert.equal(next({}, 6), undefined);
});
