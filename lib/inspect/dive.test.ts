import assert from "node:assert/strict";
import { fitted, toBoard } from "./camera.ts";
import { Diving, steered } from "./dive.ts";

const BOARD = { width: 130, height: 113 }, VIEW = { width: 600, height: 400 };
const diving = new Diving(BOARD, VIEW), WHOLE = { aim: { x: 65, y: 56 }, depth: 0 };
const assertNear = (a, b) => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 1e-6, JSON.stringify([a, b]));

Deno.test("zooming keeps what is under the pointer there, and zooming out ends on the whole board", () => {
  const pixel = { x: 220, y: 130 }, closer = diving.moved(WHOLE, pixel, pixel, 5);
  assertNear(toBoard(diving.camera(closer), pixel), toBoard(diving.camera(WHOLE), pixel));
  assertNear(diving.camera(diving.moved(closer, { x: 0, y: 0 }, pixel, 0.01)), fitted(BOARD, VIEW));
});

Deno.test("the board can't be dragged out of view", () => {
  const flung = diving.moved({ ...WHOLE, depth: 1 }, { x: 0, y: 0 }, { x: 1e6, y: -1e6 });
  assertNear(toBoard(diving.camera(flung), { x: 300, y: 200 }), { x: 0, y: 113 });
});

Deno.test("the way down ends with the nearest point in the middle", () => {
  const points = [{ x: 3.5, y: 3.5 }, { x: 70.5, y: 40.5 }];
  const deepest = [0.2, 0.7, 0.5, 1].reduce((dive, depth) => steered(dive, depth, points), WHOLE);
  assertNear(toBoard(diving.camera(deepest), { x: 300, y: 200 }), points[1]);
});
