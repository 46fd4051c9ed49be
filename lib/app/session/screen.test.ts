import assert from "node:assert/strict";
import { pickUp } from "../../editor/commands.ts";
import { drag, middle } from "../../editor/testing.ts";
import { build, openGame, playStage, settle } from "../testing.ts";

const open = async (stageId = "not") => playStage(await openGame(), stageId).session.value;

Deno.test("the sheet is put away when a stroke ends, and not before", async () => {
  const { editor, screen } = await open();
  editor.press(middle([0, 0]));
  editor.move(middle([2, 0]));
  assert.equal(screen.panel.value, "task");
  editor.release();
  assert.equal(screen.panel.value, undefined);
});

Deno.test("the sheet makes way for a part in hand, but stays for a flipped input or its own size fields", async () => {
  const { editor, screen, inspection } = await open();
  drag(editor, [-1, 1]);
  assert.equal(inspection.reading.value.inputs, 1);
  editor.resize({ width: 6, height: 3 });
  assert.equal(screen.panel.value, "task");
  pickUp(editor, "one");
  assert.equal(screen.panel.value, undefined);
});

Deno.test("the cursor stays on a board that shrinks", async () => {
  const { editor, screen } = await open();
  screen.cursor.value = { x: 4, y: 2 };
  editor.resize({ width: 2, height: 2 });
  assert.deepEqual(screen.cursor.value, { x: 1, y: 1 });
});

Deno.test("leaving a part brings back the zoom", async () => {
  const first = await open();
  await build(first, "in a@n1\nout out@e0\n1 N>");
  await first.registering.register();
  await settle();
  const { editor, inspection } = playStage(first.app, "xor").session.value;
  pickUp(editor, first.app.parts.ofStage("not")[0].id);
  drag(editor, [2, 2]);
  const zoomed = inspection.camera.value = { x: -40, y: 10, cellSize: 120 };
  inspection.lookInto(middle([2, 2]));
  assert.deepEqual([inspection.isInside, inspection.camera.value], [true, undefined]);
  inspection.camera.value = { x: 0, y: 0, cellSize: 30 };
  inspection.lookOut();
  assert.deepEqual([inspection.isInside, inspection.camera.value], [false, zoomed]);
});
