import assert from "node:assert/strict";
import { Random } from "../game/random.ts";
import { HIGH, LiteralSim, LOW, roundLimit } from "../game/sim/literal.ts";
import { randomNetlist } from "../game/testing/netlists.ts";
import { not } from "../game/formula/formula.ts";
import { FormulaGraph } from "../game/formula/graph.ts";
import { satisfy } from "../logic/satisfy.ts";
import { type NetFormulas, SymbolicSim } from "./symbolic.ts";

Deno.test("the formulas give what the literal simulator gives, after any number of rounds", () => {
  const random = new Random(1), outcomes = new Set();
  for (let trial = 0; trial < 300; trial++) {
    const netlist = randomNetlist(random, { inputs: 3, relays: 2 + random.below(12), feedback: true });
    const graph = new FormulaGraph(),
      sim = new SymbolicSim(graph, netlist),
      literal = new LiteralSim(netlist);
    let state: NetFormulas | undefined;
    const given: number[] = [];
    for (let step = 0; step < 4; step++) {
      const packed = random.below(8), inputs = [0, 1, 2].map(() => graph.newVariable());
      given.push(...inputs.map((input, bit) => packed >> bit & 1 ? input : not(input)));
      const rounds = 1 + random.below(5), early = sim.step(state, inputs, rounds);
      const late = sim.step(state, inputs, roundLimit(netlist));
      const shorted = sim.shorted(late.state, inputs), restless = sim.restless(early.state, inputs);
      const example = satisfy(graph, given)!;
      const assertSame = (formulas: NetFormulas, { values }: LiteralSim) =>
        assert.deepEqual(
          formulas.map(example),
          [...values].flatMap((value) => [value === HIGH, value === LOW]),
        );

      const partWay = new LiteralSim(netlist);
      partWay.values.set(literal.values);
      for (let round = 1; round < rounds; round++) partWay.round(packed);
      assert.equal(example(early.moving), partWay.round(packed));
      assertSame(early.state, partWay);
      assert.equal(example(restless), partWay.round(packed));

      const outcome = literal.step(packed);
      outcomes.add(outcome);
      assert.equal(example(late.moving) ? "oscillation" : example(shorted) ? "short" : "rest", outcome);
      assertSame(state = late.state, literal);
      if (outcome === "oscillation") break;
    }
  }
  assert.equal(outcomes.size, 3);
});
