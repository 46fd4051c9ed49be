import assert from "node:assert/strict";
import { findStage, STAGES } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { openGame, playStage, settle, TestBrowser } from "./testing.ts";

Deno.test("the side trips are the stages that give the CPU neither a part nor an idea", () => {
  assert.deepEqual(STAGES.filter((stage) => stage.isSideTrip).map(({ id }) => id), ["sub8", "ram4"]);
});

Deno.test("the next stage is past a side trip, and a side trip leads back to the main path", async () => {
  const { stages } = await openGame(), after = (id) => stages.after(findStage(id)).id;
  assert.deepEqual(["inc8", "sub8", "counter8", "not"].map(after), ["logic8", "logic8", "control8", "nand"]);
});

Deno.test("Continue passes a side trip by, unless the player is in the middle of it", async () => {
  const browser = new TestBrowser(), app = await openGame(browser);
  const draw = async (stageId, boardId) => {
    browser.now += 1000;
    const session = playStage(app, stageId).session.value;
    session.editor.apply(findReference(boardId).design, "placed");
    await settle();
    return session;
  };
  (await draw("inc8", "record:inc8")).registering.register();
  await settle();
  assert.equal(app.progress.stageToContinue.id, "logic8");
  await draw("sub8", "record:sub8");
  assert.equal(app.progress.stageToContinue.id, "sub8");
});
