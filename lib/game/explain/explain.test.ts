import assert from "node:assert/strict";
import fc from "fast-check";
import { demoCircuit, SELF_HOLDING_RELAY } from "../../../stages/demos.ts";
import { findStage } from "../../../stages/index.ts";
import { parseBoardText } from "../board-text.ts";
import { Expander } from "../circuit.ts";
import { Random } from "../random.ts";
import { LiteralSim } from "../sim/literal.ts";
import { Specification } from "../stage.ts";
import { readFixture } from "../testing/fixtures.ts";
import { randomNetlist } from "../testing/netlists.ts";
import { verify } from "../verify/verify.ts";
import { causeOf } from "./cause.ts";
import { findLoop } from "./loop.ts";
import { slipsOf } from "./slips.ts";
import { outputsThatDriveZero } from "./zero-outputs.ts";

const circuitOf = (text) => new Expander(() => undefined).board(parseBoardText(text));

Deno.test("the loop that is blamed for an oscillation is a closed loop of nets that keep changing", () => {
  let oscillators = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const netlist = randomNetlist(new Random(seed), { inputs: 2, relays: 14, feedback: true });
      const sim = new LiteralSim(netlist), { coil, in: input, out } = netlist.relays;
      if (sim.step(seed & 3) !== "oscillation") return;
      oscillators++;
      const { relays } = findLoop(netlist, sim.values.slice(), seed & 3);
      const nets = relays.map((relay) => out[relay]);
      assert(relays.length > 0);
      for (const relay of relays) assert(nets.includes(coil[relay]) || nets.includes(input[relay]));
      const moving = new Set();
      for (let round = 0; round < 64; round++) {
        const before = sim.values.slice();
        sim.round(seed & 3);
        before.forEach((value, net) => value !== sim.values[net] && moving.add(net));
      }
      assert(nets.every((net) => moving.has(net)));
    }),
    { seed: 7, numRuns: 1500 },
  );
  assert(oscillators > 100);
});

Deno.test("a gated clock and a plain latch are told apart", () => {
  const { lookup } = readFixture("rules");
  const mistiming = (id) => {
    const part = lookup(id), stage = findStage(part.stageId), circuit = new Expander(lookup).part(part);
    return causeOf(new Specification(stage), circuit, verify(stage, circuit).failure).mistiming;
  };
  assert.equal(mistiming("register-with-gated-clock"), "st-with-clock-high");
  assert.equal(mistiming("register-of-plain-latches"), "follows-input");
  assert.equal(mistiming("register-sharing-two-lanes"), undefined);
});

Deno.test("slips: a backwards relay, a wire that stops short, an undriven output", () => {
  const codes = (rows) => slipsOf(circuitOf(`in a@n1\nout out@e0\n${rows}`)).map((slip) => slip.code);
  assert.deepEqual(codes("1 N>────"), []);
  assert.deepEqual(codes("1 n>────"), ["idle-coil"]);
  assert.deepEqual(codes("1 n<────"), ["backwards-relay", "undriven-output"]);
  assert.deepEqual(codes("1 N>──╴ "), ["stops-short", "undriven-output"]);
  assert.deepEqual(codes("1 N>──. "), ["stops-short", "undriven-output"]);
  assert.deepEqual(codes("1 N>. . "), ["undriven-output"]);
});

Deno.test("a part's input that nothing drives is a slip", () => {
  const { lookup } = readFixture("rules");
  const slips = (pins) =>
    slipsOf(new Expander(lookup).board(parseBoardText(`in ${pins}\nout out@e0\nA = and-in-one-cell\nA>`)));
  assert.deepEqual(slips("a@n0 b@w0"), []);
  assert.deepEqual(slips("a@n0").map(({ code, side }) => [code, side]), [["idle-input", "w"]]);
});

Deno.test("a latch that forgets in the gap between its paths is told from one that can't hold at all", () => {
  const stage = findStage("d-latch");
  const mistiming = (circuit) =>
    causeOf(new Specification(stage), circuit, verify(stage, circuit).failure).mistiming;
  assert.equal(mistiming(demoCircuit("delay")), "gap");
  assert.equal(mistiming(circuitOf("in d@w0 st@n0\nout q@e0\nF>")), undefined);
});

Deno.test("an output is safe to tie unless it can pass on an input's 0", () => {
  const drivesZero = (text) => [...outputsThatDriveZero(circuitOf(text))];
  assert.deepEqual(drivesZero("in a@n1\nout out@e0\n1 N>"), []);
  assert.deepEqual(drivesZero("in a@n0 b@w0\nout out@e0\nF>"), ["out"]);
  assert.deepEqual(drivesZero("in a@w0\nout out@e1\n┬─┐\n└─F>"), []);
  assert.deepEqual(drivesZero(SELF_HOLDING_RELAY), []);
  const { lookup } = readFixture("rules");
  assert(outputsThatDriveZero(new Expander(lookup).part(lookup("four-relay-flip-flop"))).has("q"));
});

Deno.test("the self-holding relay that we show is a working latch", () => {
  assert.equal(verify(findStage("sr-latch"), circuitOf(SELF_HOLDING_RELAY)).verdict, "pass");
});
