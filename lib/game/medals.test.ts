import assert from "node:assert/strict";
import { medalsFor } from "./medals.ts";

Deno.test("each mark is earned at its own area", () => {
  const top = (area, figures = { par: 30, record: 9 }) => medalsFor(figures, area).at(-1);
  assert.deepEqual(
    [undefined, 31, 30, 20, 19, 10, 9, 8].map((area) => top(area)),
    [undefined, "cleared", "par", "par", "halfway", "halfway", "record", "beyond"],
  );
  assert.equal(top(2, { par: 2, record: 2 }), "record");
});
