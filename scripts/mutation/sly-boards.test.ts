import assert from "node:assert/strict";
import { judgeRelays } from "../../lib/game/testing/netlists.ts";
import { membersOf, SLY_FAMILIES } from "./sly-boards.ts";

for (const family of SLY_FAMILIES) {
  Deno.test(`a sly board fails, and by its flaw alone. ${family.name}`, () => {
    const members = membersOf(family, 3);
    assert.equal(judgeRelays(family.spec, family.harmless(members[0])).verdict, "pass");
    for (const n of members) {
      assert.notEqual(judgeRelays(family.spec, family.board(n)).verdict, "pass", `${n}`);
    }
  });
}
