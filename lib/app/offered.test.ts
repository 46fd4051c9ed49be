import assert from "node:assert/strict";
import { isOffered, offeredIn } from "./offered.ts";
import { build, openGame, playStage, settle } from "./testing.ts";

const NOT = "in a@n1\nout out@e0\n1 N>";

async function open(stageId, app?) {
  const session = playStage(app ?? await openGame(), stageId).session.value, offered = offeredIn(session);
  return { session, shown: () => [...offered.value].sort() };
}

for (
  const [stageId, expected] of [
    ["not", []],
    ["nand", ["connect", "lines"]],
    ["neg8", ["bus", "connect", "lines", "split"]],
    ["workbench", ["bus", "connect", "lines", "split"]],
  ]
) {
  Deno.test(`${stageId} opens with ${expected.join(", ") || "none"} of the later tools`, async () => {
    assert.deepEqual((await open(stageId)).shown(), expected);
  });
}

Deno.test("the first tools never wait", () => {
  for (const name of ["wire", "erase", "select", "relay-on", "one"]) assert(isOffered(new Set(), name));
  assert(!isOffered(new Set(), "bus"));
});

Deno.test("Squeeze comes with the first pass and stays, and Connect with the first part", async () => {
  const { session, shown } = await open("not");
  await build(session, NOT);
  assert.deepEqual(shown(), ["lines"]);
  session.editor.undo();
  await settle();
  assert.deepEqual(shown(), ["lines"]);
  await build(session, NOT);
  await session.registering.register();
  await settle();
  assert.deepEqual((await open("not", session.app)).shown(), ["connect", "lines"]);
});

Deno.test("a tool that is chosen by its key is shown from then on", async () => {
  const { session, shown } = await open("not");
  session.editor.choose({ kind: "bus" });
  assert.deepEqual(shown(), ["bus", "split"]);
  session.editor.choose({ kind: "wire" });
  assert.deepEqual(shown(), ["bus", "split"]);
});
