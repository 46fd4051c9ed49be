import assert from "node:assert/strict";
import { findReference } from "../../stages/references.ts";
import { DataSheets } from "./data-sheets.ts";
import { openGame, settle } from "./testing.ts";

Deno.test("a passing part's sheet is worked out once for all its copies, and a failing part has none", async () => {
  const app = await openGame(), sheets = new DataSheets(app), part = findReference("record:half-adder");
  for (const copy of [{ id: "a" }, { id: "b", name: "Another" }, { id: "wrong", stageId: "xor" }]) {
    app.parts.add({ ...part, ...copy });
  }
  await settle();
  assert.deepEqual(["a", "wrong"].map((id) => sheets.isPending(id)), [true, false]);
  sheets.want("a");
  while (sheets.isPending("a")) await settle();
  assert.deepEqual(sheets.of("a").drivesZero, ["s", "c"]);
  assert.equal(sheets.of("b"), sheets.of("a"));
  assert.equal(sheets.of("wrong"), undefined);
});
