import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Expander } from "../game/circuit.ts";
import { PinLayout, pins } from "../game/pins.ts";
import { Random } from "../game/random.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import { Specification } from "../game/stage.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { eachLane, flipFlop, judgeRelays, netlistFrom, randomNetlist } from "../game/testing/netlists.ts";
import { wanderingRun } from "../game/verify/alike.ts";
import { finish } from "../game/verify/report.ts";
import { verify } from "../game/verify/verify.ts";
import { proveAlike } from "../prove/prove.ts";
import { stageOfPack } from "./behaviour.ts";
import { capture } from "./capture.ts";
import { packCircuitOf } from "./circuit.ts";
import { stageIdOf, versionFor } from "./pack.ts";
import { packOf } from "./read.ts";

const WORDS = { name: "S", task: "", maxSide: 512 };

function specLike(inputs: string, outputs: string, relays) {
  const layouts = { inputs: new PinLayout(pins(inputs)), outputs: new PinLayout(pins(outputs)) };
  const circuit = packCircuitOf(Array.isArray(relays) ? netlistFrom(layouts, relays) : relays);
  const definition = { ...WORDS, inputs: pins(inputs), outputs: pins(outputs), behaviour: { circuit } };
  return new Specification(stageOfPack("", definition));
}

const allZero = (nets: string[]) => [...nets.map((net) => `any = 1 if ${net}`), "z = 1 unless any"];

Deno.test("a wide zero test fails a board that ignores any one bit", () => {
  for (const [buses, kind] of [["ab", "inputs"], ["abc", "steps"]]) {
    const bits = [...buses].flatMap((bus) => eachLane((lane) => `${bus}.${lane}`));
    const spec = specLike([...buses].map((bus) => `${bus}:8`).join(" "), "z", allZero(bits));
    assert.equal(judgeRelays(spec, allZero(bits.toReversed())).basis!.kind, kind);
    for (const left of bits) {
      assert.equal(judgeRelays(spec, allZero(bits.filter((bit) => bit !== left))).verdict, "wrong-output");
    }
  }
});

Deno.test("a circuit that remembers passes another of its kind, and fails one that forgets", () => {
  const register = (lanes: number) =>
    eachLane((i) => i < lanes ? flipFlop(`q.${i}`, `d.${i}`, "clk") : `q.${i} = d.${i} if clk`);
  const clocked = specLike("d:8 clk", "q:8", register(8));
  assert.equal(judgeRelays(clocked, register(8).toReversed()).basis!.kind, "steps");
  assert.equal(judgeRelays(clocked, register(7)).verdict, "wrong-output");

  const latch = specLike("s r", "q", ["q = 1 if s", "q = q unless r"]);
  assert.equal(judgeRelays(latch, ["m = 1 if s", "m = m unless r", "q = 1 if m"]).verdict, "pass");
  assert.equal(judgeRelays(latch, ["q = 1 if s", "q = 1 if q"]).verdict, "wrong-output");
});

Deno.test("a captured latch is proved one bit at a time, so who wins a race doesn't count", () => {
  const spec = specLike("s r", "q", ["q = 1 if s", "q = q unless r"]);
  const proof = (...relays) => finish(proveAlike(spec, spec.behaviour.reference, netlistFrom(spec, relays)));
  assert.equal(proof("q = 1 if s", "r1 = r if 1", "r2 = r1 if 1", "q = q unless r2").kind, "proved");
  const { inputs } = proof("q = s unless r", "q = q unless r");
  assert.ok(inputs.every((step, i) => spec.allowsStep(inputs[i - 1] ?? 0, step)));
  assert.equal(inputs.at(-1), 3);
});

Deno.test("the runs are legal, and what is expected on them is what the circuit literally does", () => {
  const random = new Random(4), kinds = new Set();
  for (let trial = 0; trial < 60; trial++) {
    const netlist = randomNetlist(random, { inputs: 3, relays: 10, feedback: trial % 3 > 0 });
    const spec = specLike(trial % 2 ? "a b clk" : "a b c", "x y", netlist);
    kinds.add(spec.behaviour.kind);
    for (let runs = 0; runs < 4; runs++) {
      const run = wanderingRun(spec, random, 12), sim = new LiteralSim(netlist);
      let stored = 0;
      run.forEach((inputs, i) => {
        assert.ok(i ? spec.allowsStep(run[i - 1], inputs) : spec.allowsPowerOn(inputs));
        if (i) stored = spec.next(stored, run[i - 1], inputs);
        sim.step(inputs);
        assert.deepEqual(spec.expect(stored, inputs), { expected: sim.outputs(), checked: 3 });
      });
    }
  }
  assert.equal(kinds.size, 3);
});

Deno.test("the sample CPU is captured as a circuit, which needs version 2, and passes its own stage", () => {
  const { lookup } = readFixture("large"), cpu = new Expander(lookup).part(lookup("cpu")!);
  const definition = { ...WORDS, ...capture(cpu) };
  assert.equal(versionFor([definition]), 2);
  assert.equal(verify(stageOfPack("", definition), cpu).verdict, "pass");
});

Deno.test("the frozen pack of circuits opens under the same ids, and judges with no board", () => {
  const { pack, stageIds } = JSON.parse(readFileSync("fixtures/stored/pack-2.json", "utf8"));
  const { stages } = packOf(pack);
  assert.deepEqual(stages.map(stageIdOf), stageIds);
  const spec = new Specification(stageOfPack("", stages[0]));
  assert.equal(judgeRelays(spec, ["q = 1 if s", "q = q unless r"]).verdict, "pass");
  assert.equal(judgeRelays(spec, ["q = 1 if r", "q = q unless s"]).verdict, "wrong-output");

  stages[0].inputs.pop();
  assert.throws(() => packOf(pack), {
    problem: { code: "flawed-stage", stage: "LATCH", flaw: { code: "circuit-misfits" } },
  });
});
