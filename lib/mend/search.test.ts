import assert from "node:assert/strict";
import { findStage, STAGES } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { build, openGame, playStage, settle } from "../app/testing.ts";
import { parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { isRelay } from "../game/primitives.ts";
import { Specification } from "../game/stage.ts";
import { finish } from "../game/verify/report.ts";
import { verify } from "../game/verify/verify.ts";
import { connectionsOf } from "./connections.ts";
import { diagnose } from "./diagnosis.ts";
import { findMend } from "./search.ts";

const verified = (stage, design) => verify(stage, new Expander(findReference).board(design));
const diagnosisOf = (stage, design) =>
  finish(diagnose(stage, design, findReference, verified(stage, design).failure));

function withOtherKind(design, { x, y }) {
  const other = { "relay-on": "relay-off", "relay-off": "relay-on" };
  const placements = design.placements.map((each) =>
    each.x === x && each.y === y ? { ...each, componentId: other[each.componentId] } : each
  );
  return { ...design, placements };
}

Deno.test("on every small par and record, a relay of the wrong kind is mended by changing the relay that is named", () => {
  let mended = 0;
  for (const stage of STAGES.filter((stage) => new Specification(stage).inputs.bits <= 3)) {
    for (const { design } of ["par", "record"].map((kind) => findReference(`${kind}:${stage.id}`))) {
      for (const relay of design.placements.filter(({ componentId }) => isRelay(componentId))) {
        const wrong = withOtherKind(design, relay);
        if (verified(stage, wrong).verdict === "pass") continue;
        const { change, isEnough } = diagnosisOf(stage, wrong).mend;
        assert.deepEqual([change.code, isEnough], ["other-kind", true]);
        assert.equal(verified(stage, withOtherKind(wrong, change.at)).verdict, "pass");
        mended++;
      }
    }
  }
  assert(mended > 50);
});

Deno.test("a board that is hardly begun is given no mend", () => {
  const loneRelay = parseBoardText("in a@w0 b@w2\nout out@e1\n. . .\n. F>.\n. . .");
  for (const id of ["nand", "and", "or", "xor"]) {
    assert.equal(diagnosisOf(findStage(id), loneRelay).mend, undefined);
  }
});

Deno.test("the search stops at its budget, and can be dropped after any try", () => {
  const stage = findStage("xor"), expander = new Expander(findReference);
  const { design } = findReference("par:or"), board = connectionsOf(expander.board(design));
  const { failure } = verified(stage, design);
  const tries = (budget) => [...findMend(new Specification(stage), board, expander, failure, budget)].length;
  assert(tries(300) > 20 && tries(300) <= 100);
  assert(tries(3000) > tries(300));
});

Deno.test("in the game the mend is marked with the cause, and goes when the board changes", async () => {
  const session = playStage(await openGame(), "not").session.value, { diagnosis, cause } = session.check;
  await build(session, "in a@n1\nout out@e0\n1 F>");
  for (let turn = 0; turn < 500 && !diagnosis.value; turn++) await settle();
  assert.equal(diagnosis.value.mend.change.code, "other-kind");
  assert(cause.value.places.some(({ rect }) => rect.x === 1 && rect.y === 0));
  const building = build(session, "in a@n1\nout out@e0\n1 N>");
  assert.equal(diagnosis.value, undefined);
  await building;
  assert.equal(diagnosis.value, undefined);
});
