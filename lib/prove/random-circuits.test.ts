// Holds the prover to a walk through every state that a small circuit can reach, on the literal simulator.
import assert from "node:assert/strict";
import type { Netlist } from "../game/netlist.ts";
import { Random } from "../game/random.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import { flipFlop, netlistFrom, randomNetlist, specOf } from "../game/testing/netlists.ts";
import { RELAY_MUTATIONS } from "../game/testing/relay-mutations.ts";
import { finish } from "../game/verify/report.ts";
import { prove, proveAlike } from "./prove.ts";
import { select, xor } from "./testing/sound-boards.ts";

/** Whether any legal run fails, against the reference if there is one and else against the stage. */
function reallyFails(spec: Specification, candidate: Netlist, reference?: Netlist) {
  const sims = [candidate, reference ?? candidate].map((netlist) => new LiteralSim(netlist)),
    seen = new Set();
  const states = [{ inputs: -1, stored: 0, values: sims.map((sim) => sim.values.slice()) }];
  for (const from of states) {
    for (let inputs = 0; inputs < 2 ** spec.inputs.bits; inputs++) {
      if (!(from.inputs < 0 ? spec.allowsPowerOn(inputs) : spec.allowsStep(from.inputs, inputs))) continue;
      sims.forEach((sim, i) => sim.values.set(from.values[i]));
      if (reference && sims[1].step(inputs) !== "rest") continue;
      const stored = spec.next(from.stored, from.inputs, inputs);
      const wanted = reference ? sims[1].outputs() : spec.expect(stored, inputs).expected;
      if (sims[0].step(inputs) !== "rest" || sims[0].outputs() !== wanted) return true;
      const values = sims.map((sim) => sim.values.slice()), key = `${inputs} ${stored} ${values}`;
      if (!seen.has(key)) states.push({ inputs, stored, values });
      seen.add(key);
    }
  }
  return false;
}

function agreesWithWalk(trials: number, make: (random: Random) => [Specification, Netlist, Netlist?]) {
  const random = new Random(1), counts = { proved: 0, fails: 0, unknown: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const [spec, candidate, reference] = make(random);
    const result = finish(reference ? proveAlike(spec, reference, candidate) : prove(spec, candidate));
    assert.equal(result.kind, reallyFails(spec, candidate, reference) ? "fails" : "proved", `trial ${trial}`);
    if (result.kind === "fails") {
      const run = result.inputs;
      assert.ok(
        spec.allowsPowerOn(run[0]) && run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)),
      );
    }
    counts[result.kind]++;
  }
  assert.ok(Math.min(counts.proved, counts.fails) > trials / 10, JSON.stringify(counts));
}

const smallCircuit = (random: Random) =>
  randomNetlist(random, { inputs: 3, relays: 3 + random.below(12), feedback: true });

Deno.test("a random circuit is proved alike its mutant just when no run tells them apart", () => {
  const outputs = () => ({ x: 0, y: 0 });
  const specs = [
    specOf("a b clk", "x y", { kind: "clocked", next: () => 0, outputs, scripts: [] }),
    specOf("a b c", "x y", { kind: "memoryless", outputs }),
  ];
  agreesWithWalk(2000, (random) => {
    const reference = smallCircuit(random), mutate = random.pick(Object.values(RELAY_MUTATIONS));
    return [random.pick(specs), mutate(reference, random.below(reference.relays.out.length)), reference];
  });
});

Deno.test("a random circuit is proved to have no memory just when it has none", () => {
  agreesWithWalk(2000, (random) => {
    const netlist = smallCircuit(random);
    const table = [0, 1, 2, 3, 4, 5, 6, 7].map((inputs) => {
      const sim = new LiteralSim(netlist);
      sim.step(0);
      sim.step(inputs);
      return { x: sim.outputs() >> 1, y: sim.outputs() & 1 };
    });
    return [
      specOf("a b c", "x y", { kind: "memoryless", outputs: ({ a, b, c }) => table[a * 4 + b * 2 + c] }),
      netlist,
    ];
  });
});

Deno.test("a toggle with random relays added is proved just when no run fails", () => {
  const spec = specOf("d st clk", "q", {
    kind: "clocked",
    next: (q, { d, st }) => st ? d : q ^ 1,
    outputs: (q) => ({ q }),
    scripts: [],
    formulas: {
      bytes: 1,
      next: (logic, [q], { d, st }) => [[...logic.select(st, [logic.not([q[0]]), d]), ...q.slice(1)]],
      outputs: (_, [q]) => ({ q }),
      reach: (logic, [q]) => [{ d: [q[0]], st: logic.constant(1, 1) }],
    },
  });
  const sound = [
    ...xor("flipped", "q", "1"),
    ...select("next", "st", "d", "flipped"),
    ...flipFlop("q", "next", "clk"),
  ];
  const spare = ["u", "v", "w", "x"], own = ["q", "q'", "next"];
  agreesWithWalk(1500, (random) => {
    const read = () => random.pick([...spare, ...spare, ...own, "1", "d", "st", "clk"]);
    const relayTo = (out: string) => `${out} = ${read()} ${random.pick(["if", "unless"])} ${read()}`;
    const added = [...spare, ...spare.slice(random.below(4)), random.pick([...spare, ...own])].map(relayTo);
    return [
      spec,
      netlistFrom(spec, [...sound, ...flipFlop("x", "u", "clk").slice(random.below(2) * 4), ...added]),
    ];
  });
});
