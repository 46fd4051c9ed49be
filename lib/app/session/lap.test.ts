import assert from "node:assert/strict";
import { build, openGame, playStage } from "../testing.ts";
import { clearForLap, stopsOfLap } from "./lap.ts";

const runOf = (length) => Array.from({ length }, (_, inputs) => ({ inputs }));
const indices = (runs) => stopsOfLap(runs).map(({ index }) => index);

Deno.test("a lap shows every row of a short table, and a spread of long runs up to their end", () => {
  assert.deepEqual(indices([runOf(4)]), [0, 1, 2, 3]);
  assert.deepEqual(indices([runOf(40), runOf(40)]), [9, 19, 29, 39, 9, 19, 29, 39]);
  assert.deepEqual(indices([]), []);
});

Deno.test("a lap leaves the inputs and the view as the player had them", async () => {
  const session = playStage(await openGame(), "not").session.value, { inspection } = session;
  await build(session, "in a@n1\nout out@e0\n1 N>");
  inspection.flipInput("a");
  const camera = inspection.camera.value = { x: 1, y: 2, cellSize: 3 }, restore = clearForLap(inspection);
  inspection.showStep([0], 0);
  assert.equal(inspection.camera.value, undefined);
  restore();
  assert.deepEqual([inspection.steps.value, inspection.camera.value], [[0, 1], camera]);
  assert.equal(inspection.isShowingTest.value, false);
});
