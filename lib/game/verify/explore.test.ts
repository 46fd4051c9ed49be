import assert from "node:assert/strict";
import { findStage } from "../../../stages/index.ts";
import { Specification } from "../stage.ts";
import { flipFlop, judgeRelays, rippleCounter, specOf } from "../testing/netlists.ts";

const judge = (stageId: string, relays: string[]) =>
  judgeRelays(new Specification(findStage(stageId)!), relays);
const NOT = "out = 1 unless a";

Deno.test("a fault that takes many steps to reach is found", () => {
  const { verdict, failure } = judge("not", [NOT, ...rippleCounter("c", "a", 6), "out = 1 if c5"]);
  assert.equal(verdict, "wrong-output");
  assert.deepEqual(failure!.map((step) => step.inputs), Array.from({ length: 66 }, (_, i) => i % 2));
});

Deno.test("65,536 reachable states pass, and more are past the limit", () => {
  // Each count is one state with `a` low and one with it high.
  const counter = rippleCounter("c", "a", 15);
  assert.deepEqual(judge("not", [NOT, ...counter]).basis, { kind: "states", count: 65_536 });
  const { verdict, problems } = judge("not", [NOT, ...counter, "once = 1 if a", "once = 1 if once"]);
  assert.deepEqual([verdict, problems], ["invalid", [{ code: "too-many-states", limit: 65_536 }]]);
});

Deno.test("a latch never gets two inputs at once, nor s with r", () => {
  const latch = ["q = 1 if s", "q = q unless r"];
  assert.equal(judge("sr-latch", [...latch, "both = s if r", "buzz = both unless buzz"]).verdict, "pass");
  // This one loses a race if `d` and `st` fall together.
  const slow = ["late = 1 if st", "later = 1 if late", "q = d if later", "q = q unless later"];
  assert.equal(judge("d-latch", slow).verdict, "pass");
});

Deno.test("a clocked board is powered on with its other inputs set", () => {
  const atPowerOn = [
    "early = 1 if 1",
    "awake = 1 if early",
    "pulse = d unless awake",
    "stuck = 1 if pulse",
    "stuck = 1 if stuck",
  ];
  assert.equal(judge("dff", flipFlop("q", "d", "clk")).verdict, "pass");
  const { failure } = judge("dff", [...flipFlop("q", "d", "clk"), ...atPowerOn, "buzz = stuck unless buzz"]);
  assert.deepEqual(failure!.map(({ inputs, fault }) => [inputs, fault]), [[0b10, "oscillation"]]);
});

Deno.test("a state with more steps than there are copies has all of them taken", () => {
  const spec = specOf("d:8 clk", "q", {
    kind: "clocked",
    next: () => 0,
    outputs: (q) => ({ q }),
    scripts: [],
  });
  const { failure } = judgeRelays(spec, ["q = d.7 if d.6"]);
  assert.deepEqual(failure!.map((step) => ({ ...spec.inputs.unpack(step.inputs) })), [{ d: 192, clk: 0 }]);
});
