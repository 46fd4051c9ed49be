import assert from "node:assert/strict";
import { findReference } from "../../stages/references.ts";
import { DataSheets } from "./data-sheets.ts";
import { borrow } from "./importing.ts";
import { countingParts, fewestAmong, fewestOf } from "./other-bests.ts";
import { build, openGame, playStage, settle } from "./testing.ts";
import { until } from "./until.ts";

const TWO_IN_A_ROW = "in a@n1 b@n2\nout out@e0\n1 F>F>";
const ONE_WITH_ROOM = "in a@w0 b@n0\nout out@e0\nF>──────";

Deno.test("the fewest relays and rounds are of the player's own passing parts, whatever their area", async () => {
  const app = await openGame(), sheets = new DataSheets(app), session = playStage(app, "and").session.value;
  const fewest = async () => {
    await settle();
    for (const id of countingParts(app, "and")) sheets.want(id);
    await until(() => !countingParts(app, "and").some((id) => sheets.isPending(id)));
    return fewestOf(countingParts(app, "and").map((id) => sheets.of(id)));
  };
  borrow(app, findReference("record:and"), findReference);
  assert.equal(await fewest(), undefined);
  await build(session, TWO_IN_A_ROW);
  session.registering.register();
  assert.deepEqual(await fewest(), { relays: 2, rounds: 2 });
  await build(session, ONE_WITH_ROOM);
  session.registering.register();
  assert.deepEqual(await fewest(), { relays: 1, rounds: 1 });
  assert.equal(app.progress.best.value.get("and"), 3);
});

Deno.test("the fewest relays and the fewest rounds may be those of different boards", () => {
  const sheet = (relays, value) => ({ relays, roundsToRest: { value } });
  assert.deepEqual(fewestOf([sheet(40, 12), undefined, sheet(90, 5)]), { relays: 40, rounds: 5 });
});

Deno.test("our own boards are measured without entering the library", async () => {
  const app = await openGame(), boards = ["par:xor", "record:xor"].map(findReference);
  assert.deepEqual(await fewestAmong(app, boards, findReference), { relays: 3, rounds: 2 });
  assert.equal(app.save.library.value.parts.size, 0);
});
