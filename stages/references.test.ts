import assert from "node:assert/strict";
import { Expander } from "../lib/game/circuit.ts";
import { area } from "../lib/game/model.ts";
import { partsUsed } from "../lib/game/nesting.ts";
import { verify } from "../lib/game/verify/verify.ts";
import { ALL_STAGES } from "./index.ts";
import { findReference } from "./references.ts";

const expander = new Expander(findReference);
const areaOf = (kind, id) => area(findReference(`${kind}:${id}`));

for (const [index, stage] of ALL_STAGES.entries()) {
  Deno.test(`${stage.id} has a par and a record that pass`, () => {
    for (const kind of ["par", "record"]) {
      const part = findReference(`${kind}:${stage.id}`);
      assert(part, `no ${kind} board`);
      assert.equal(verify(stage, expander.part(part)).verdict, "pass", kind);
    }
    assert(areaOf("record", stage.id) <= areaOf("par", stage.id));
    const earlier = ALL_STAGES.slice(0, index).map(({ id }) => `par:${id}`);
    const { design } = findReference(`par:${stage.id}`);
    assert.deepEqual(partsUsed(design).filter((id) => !earlier.includes(id)), []);
    assert(
      design.width <= stage.startSize.width && design.height <= stage.startSize.height,
      "no room for par",
    );
  });
}

Deno.test("no par or record is worse than what has been promised", () => {
  // deno-fmt-ignore
  const promised = {
    par: { neg8: 16, "register-bit": 154, register8: 2304, cpu8: 25600 },
    record: {
      not: 2, nand: 4, and: 1, or: 5, xor: 9, selector: 4, switch: 4, "half-adder": 9, "full-adder": 21,
      "sr-latch": 8, "d-latch": 9, dff: 15, "register-bit": 15, cpu8: 2304,
    },
  };
  for (const [kind, limits] of Object.entries(promised)) {
    for (const [id, limit] of Object.entries(limits)) assert(areaOf(kind, id) <= limit, `${kind}:${id}`);
  }
});
