import assert from "node:assert/strict";
import { parseBoardText } from "./board-text.ts";
import type { Rotation } from "./model.ts";
import { ORIENTATIONS } from "./orientation.ts";
import { readFixture } from "./testing/fixtures.ts";
import { orientDesign } from "./transform.ts";

Deno.test("a board is mirrored first, then turned clockwise", () => {
  const board = parseBoardText("in a@n1\nout out@e0\nN>┿━┐");
  const oriented = (rotation: Rotation, mirror: boolean) =>
    orientDesign(board, { rotation, mirror }, () => undefined);
  assert.deepEqual(oriented(1, false), parseBoardText("in a@e1\nout out@s0\nNv\n╂\n┘"));
  assert.deepEqual(oriented(0, true), parseBoardText("in a@n1\nout out@w0\n┌─┿━n<"));
  assert.deepEqual(oriented(1, true), parseBoardText("in a@e1\nout out@n0\n┐\n╂\nn^"));
});

Deno.test("the opposite orientation gives the board back", () => {
  const { lookup } = readFixture("large");
  const { design } = lookup("alu")!;
  const plain = (board: object) =>
    JSON.parse(JSON.stringify(board, (_, value) => value === false ? undefined : value));
  for (const { rotation, mirror } of ORIENTATIONS) {
    const back = { rotation: mirror ? rotation : (4 - rotation) % 4 as Rotation, mirror };
    const there = orientDesign(design, { rotation, mirror }, lookup);
    assert.deepEqual(plain(orientDesign(there, back, lookup)), plain(design));
  }
});
