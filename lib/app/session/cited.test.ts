import assert from "node:assert/strict";
import { cellKey } from "../../game/model.ts";
import { MENDS_TEXT } from "../../i18n/generated/mends.ts";
import { describeDiagnosis } from "../../i18n/mends.ts";
import { until } from "../until.ts";
import { build, openGame, playStage } from "../testing.ts";
import { citedCells } from "./cited.ts";

async function sessionWith(boardText) {
  const session = playStage(await openGame(), "not").session.value;
  await build(session, boardText);
  return session;
}

Deno.test("the constant in a short is cited, and nothing on a board that passes", async () => {
  assert.deepEqual(citedCells(await sessionWith("in a@w1\nout out@e1\n.\n1")).map(cellKey), ["0,1"]);
  assert.deepEqual(citedCells(await sessionWith("in a@n1\nout out@e0\n1 N>")), []);
});

Deno.test("the relay that a mend names is cited", async () => {
  const session = await sessionWith("in a@n1\nout out@e0\n1 F>"), { diagnosis } = session.check;
  await until(() => diagnosis.value !== undefined);
  assert.match(describeDiagnosis(MENDS_TEXT.en, diagnosis.value).join(), /at 1,0/);
  assert.deepEqual(new Set(citedCells(session).map(cellKey)), new Set(["1,0"]));
});
