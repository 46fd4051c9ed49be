import assert from "node:assert/strict";
import { judgeRelays, netlistFrom } from "../../lib/game/testing/netlists.ts";
import { finish } from "../../lib/game/verify/report.ts";
import { prove } from "../../lib/prove/prove.ts";
import { membersOf, SLY_FAMILIES } from "./sly-boards.ts";

for (const family of SLY_FAMILIES) {
  Deno.test(`a sly board fails, and by its flaw alone. ${family.name}`, () => {
    const members = membersOf(family, 3);
    assert.equal(judgeRelays(family.spec, family.harmless(members[0])).verdict, "pass");
    const proofOf = (relays: string[]) => finish(prove(family.spec, netlistFrom(family.spec, relays))).kind;
    assert.equal(proofOf(family.harmless(members[0])), "proved");
    for (const n of members) {
      assert.equal(proofOf(family.board(n)), "fails", `${n}`);
      assert.notEqual(judgeRelays(family.spec, family.board(n)).verdict, "pass", `${n}`);
    }
  });
}
