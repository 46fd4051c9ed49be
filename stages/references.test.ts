import assert from "node:assert/strict";
import { Expander } from "../lib/game/circuit.ts";
import { area, lookupIn } from "../lib/game/model.ts";
import { partsUsed } from "../lib/game/nesting.ts";
import { verify } from "../lib/game/verify/verify.ts";
import { STAGES } from "./index.ts";
import { parId, REFERENCES } from "./references.ts";

const parts = lookupIn(REFERENCES);

for (const stage of STAGES.filter((stage) => stage.par)) {
  Deno.test(`the par board of ${stage.id} passes, in exactly ${stage.par} cells`, () => {
    const part = parts(parId(stage.id))!;
    assert.equal(verify(stage, new Expander(parts).part(part)).verdict, "pass");
    assert.equal(area(part), stage.par);
  });
}

Deno.test("a par board uses only the par parts of earlier stages", () => {
  const earlier = new Set();
  for (const part of REFERENCES) {
    assert.deepEqual(partsUsed(part.design).filter((id) => !earlier.has(id)), [], part.id);
    earlier.add(part.id);
  }
});
