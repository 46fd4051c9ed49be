import assert from "node:assert/strict";
import { SELF_HOLDING_RELAY } from "../../../stages/demos.ts";
import { findReference } from "../../../stages/references.ts";
import { orientBoard } from "../../editor/commands.ts";
import { MIRROR } from "../../editor/editor.ts";
import { probedNets } from "../../inspect/probe.ts";
import { Tracer } from "../../inspect/traces.ts";
import { build, openGame, playStage } from "../testing.ts";
import { isShowingCause } from "./show-cause.ts";

const open = async (stageId) => playStage(await openGame(), stageId).session.value;

Deno.test("the workbench explains a short or an oscillation for as long as it lasts", async () => {
  const session = await open("workbench"), { check: { cause }, inspection } = session;
  await build(session, "in a@w0 b@e0\n──");
  assert.equal(cause.value, undefined);
  inspection.flipInput("b");
  assert.deepEqual([cause.value.fault, cause.value.high.pin, cause.value.low.pin], ["short", "b", "a"]);
  assert(isShowingCause(session));
  inspection.flipInput("a");
  assert(!isShowingCause(session));
  await build(session, ". ┌─┐ \n1 N>┘ ");
  assert.deepEqual([cause.value.fault, cause.value.kind], ["oscillation", "buzzer"]);
});

Deno.test("after a thousand live steps the timing diagram is right, and an edit keeps the count", async () => {
  const session = await open("counter8"), { inspection, editor, spec } = session;
  editor.apply(findReference("record:counter8").design, "placed");
  const tracer = new Tracer(spec, session.circuit.value, []);
  const shown = () => tracer.trace(inspection.steps.value).traces.at(-1).values.at(-1);
  for (let step = 1; step <= 1000; step++) {
    inspection.flipInput("clk");
    if (step % 97 === 0) assert.equal(shown(), inspection.reading.value.outputs);
  }
  assert.equal(shown(), 500 % 256);
  orientBoard(editor, MIRROR);
  assert.equal(inspection.reading.value.outputs, 500 % 256);
  inspection.powerCycle();
  assert.equal(shown(), 0);
});

Deno.test("on the workbench, a bit that is stored and a pinned probe outlast a mirror and a new pin", async () => {
  const session = await open("workbench"), { inspection, editor } = session;
  await build(session, SELF_HOLDING_RELAY);
  inspection.flipInput("s");
  inspection.flipInput("s");
  inspection.pinned.value = [{ trail: [], point: { x: 3.5, y: 1.5 } }];
  orientBoard(editor, MIRROR);
  const { design } = editor.state;
  editor.apply(
    { ...design, pins: [...design.pins, { name: "new", dir: "in", side: "s", index: 0 }] },
    "pins-edited",
  );
  assert.equal(inspection.reading.value.outputs, 1);
  assert.deepEqual(
    probedNets(session.circuit.value, inspection.pinned.value[0]),
    session.circuit.value.pinNets.get("q"),
  );
});

Deno.test("a pinned probe whose wire is erased is marked as lost, and undo brings it back", async () => {
  const session = await open("not"), { inspection: { pinned }, editor } = session;
  await build(session, "in a@n1\nout out@e0\n1 N>──");
  const probe = { trail: [], point: { x: 2.5, y: 0.5 } };
  pinned.value = [probe];
  editor.apply({ ...editor.state.design, cells: {} }, "erased");
  assert(pinned.value[0].lostFrom);
  editor.undo();
  assert.deepEqual(pinned.value, [probe]);
});
