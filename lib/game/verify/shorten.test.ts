import assert from "node:assert/strict";
import { findStage } from "../../../stages/index.ts";
import { Expander } from "../circuit.ts";
import { type Netlist, netlistOf } from "../netlist.ts";
import { Random } from "../random.ts";
import { EventSim } from "../sim/event.ts";
import { Specification } from "../stage.ts";
import { withRelayFlipped } from "../testing/boards.ts";
import { readFixture } from "../testing/fixtures.ts";
import { literalFaults, randomNetlist } from "../testing/netlists.ts";
import { finish } from "./report.ts";
import { shorten } from "./shorten.ts";
import { verifyNetlist } from "./verify.ts";

function assertLegalAndFailsLast(spec: Specification, netlist: Netlist, run: number[], fault: string) {
  assert.ok(spec.allowsPowerOn(run[0]));
  assert.ok(run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)));
  assert.deepEqual(literalFaults(spec, netlist, run), [...Array(run.length - 1).fill(undefined), fault]);
}

Deno.test("a shortened run is legal, no longer, and fails in the same way", () => {
  const random = new Random(4), faults = new Set();
  let saved = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const spec = new Specification(
      findStage(random.pick(["dff", "register-bit", "selector", "half-adder"]))!,
    );
    const netlist = randomNetlist(random, { inputs: spec.inputs.bits, relays: 8, feedback: true });
    const run = [0];
    while (run.length < 40) {
      const inputs = random.below(2 ** spec.inputs.bits);
      if (inputs !== run.at(-1) && spec.allowsStep(run.at(-1)!, inputs)) run.push(inputs);
    }
    const steps = literalFaults(spec, netlist, run), first = steps.findIndex(Boolean);
    if (first < 2) continue;
    const short = finish(shorten(spec, new EventSim(netlist), run.slice(0, first + 1)));
    assertLegalAndFailsLast(spec, netlist, short, steps[first]!);
    assert.ok(short.length <= first + 1);
    saved += first + 1 - short.length;
    faults.add(steps[first]);
  }
  assert.equal(faults.size, 3);
  assert.ok(saved > 500, `${saved} steps saved`);
});

Deno.test("the failure shown for a faulty fixture or CPU is a short legal run that gives the verdict", () => {
  const rules = readFixture("rules"), cpu = readFixture("large").lookup("cpu")!, random = new Random(5);
  const faulty = [
    ...rules.parts.filter(({ id }) => ["wrong-output", "short", "oscillation"].includes(rules.expected[id])),
    ...Array.from({ length: 12 }, () => ({ ...cpu, design: withRelayFlipped(random, cpu.design) })),
  ];
  for (const { id, stageId, design } of faulty) {
    const spec = new Specification(findStage(stageId)!);
    const netlist = netlistOf(new Expander(rules.lookup).board(design), spec.inputs, spec.outputs);
    const { verdict, failure } = finish(verifyNetlist(spec, netlist));
    assertLegalAndFailsLast(spec, netlist, failure!.map((step) => step.inputs), verdict);
    assert.ok(failure!.length <= 20, `${id}: ${failure!.length} steps`);
  }
});
