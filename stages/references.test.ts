import assert from "node:assert/strict";
import { Expander } from "../lib/game/circuit.ts";
import { area } from "../lib/game/model.ts";
import { verify } from "../lib/game/verify/verify.ts";
import { STAGES } from "./index.ts";
import { findReference } from "./references.ts";

for (const stage of STAGES.filter((stage) => stage.par)) {
  Deno.test(`the par board of ${stage.id} passes, in exactly ${stage.par} cells`, () => {
    const part = findReference(`par:${stage.id}`)!;
    assert.equal(verify(stage, new Expander(findReference).part(part)).verdict, "pass");
    assert.equal(area(part), stage.par);
  });
}
