import assert from "node:assert/strict";
import { type Netlist, signalOrder } from "../netlist.ts";
import { PinLayout, pins } from "../pins.ts";
import { Random } from "../random.ts";
import { netlistFrom, randomNetlist } from "../testing/netlists.ts";
import { EventSim, PAGE_ALLOWANCE, simForShowing } from "./event.ts";
import { HIGH, LiteralSim, LOW, Z } from "./literal.ts";
import { OrderedSim } from "./ordered.ts";
import { COPIES, transpose, type WordSim } from "./words.ts";

const PINS = { inputs: new PinLayout(pins("b a")), outputs: new PinLayout(pins("out")) };
const literal = (...relays: string[]) => new LiteralSim(netlistFrom(PINS, relays));

Deno.test("a closed relay passes 1, 0 and Z, and only forwards", () => {
  const out = (relay: string, inputs: number) => {
    const sim = literal(relay);
    assert.equal(sim.step(inputs), "rest");
    return sim.values[sim.netlist.outputs[0]];
  };
  assert.deepEqual([0, 1, 2, 3].map((inputs) => out("out = a if b", inputs)), [Z, Z, LOW, HIGH]);
  assert.deepEqual([0, 1, 2, 3].map((inputs) => out("out = a unless b", inputs)), [LOW, HIGH, Z, Z]);
  assert.equal(out("out = loose if 1", 0), Z);
  assert.equal(out("out = 1 unless loose", 0), HIGH);
  assert.equal(out("a = out if 1", 1), Z);
});

Deno.test("a clash is a short only at rest, and oscillation comes first", () => {
  assert.equal(literal("out = a if 1", "out = b if 1").step(1), "short");
  const passing = literal("n = 1 unless b", "out = a if n", "out = 1 if b");
  assert.deepEqual([0, 2].map((inputs) => passing.step(inputs)), ["rest", "rest"]);
  assert.equal(literal("a = 1 if 1", "out = 1 unless out").step(0), "oscillation");
});

/** Gives each copy steps of its own, and counts their outcomes. */
function compare(
  sim: WordSim,
  random: Random,
  steps: number,
  counts = { rest: 0, short: 0, oscillation: 0 },
) {
  const copies = Array.from({ length: COPIES }, () => new LiteralSim(sim.netlist));
  for (let step = 0; step < steps; step++) {
    const inputs = copies.map(() => random.below(2 ** sim.netlist.inputs.length));
    sim.stepWords(transpose(Int32Array.from(inputs)));
    copies.forEach((copy, i) => {
      const outcome = copy.step(inputs[i]);
      counts[outcome]++;
      assert.equal(sim.outcome(i), outcome);
      assert.equal(sim.outputs(i), copy.outputs());
      assert.deepEqual(sim.values(i), copy.values);
    });
  }
  return counts;
}

// Above 48 relays the limit passes 128 rounds, where the event simulator starts to skip periods.
for (const [relays, boards] of [[6, 150], [20, 60], [60, 20], [220, 6]]) {
  Deno.test(`the event simulator equals the literal one on ${relays} relays with feedback`, () => {
    const random = new Random(relays), counts = { rest: 0, short: 0, oscillation: 0 };
    for (let i = 0; i < boards; i++) {
      compare(new EventSim(randomNetlist(random, { inputs: 4, relays, feedback: true })), random, 4, counts);
    }
    assert.ok(counts.oscillation > 0 && counts.rest + counts.short > 0, JSON.stringify(counts));
    assert.ok(relays > 20 || counts.rest > 0 && counts.short > 0, JSON.stringify(counts));
  });
}

const ring = (name: string, length: number, enable: string) => [
  `${name}0 = ${enable} unless ${name}${length - 1}`,
  ...Array.from({ length: length - 1 }, (_, i) => `${name}${i + 1} = 1 if ${name}${i}`),
];

Deno.test("skipping periods ends in the same phase, whether the period is short, long or past the limit", () => {
  for (const [first, second] of [[1, 70], [33, 35], [64, 128], [150, 3], [200, 100]]) {
    const netlist = netlistFrom(PINS, [...ring("p", first, "a"), ...ring("q", second, "b")]);
    const { rest, oscillation } = compare(new EventSim(netlist), new Random(first), 2);
    assert.ok(rest > 0 && oscillation > 0);
  }
});

const chain = (from: string, length: number, link = (before: string) => `${before} if 1`) =>
  Array.from({ length }, (_, i) => `c${i} = ${link(i ? `c${i - 1}` : from)}`);

Deno.test("a long tail behind loops ends as in the literal simulator", () => {
  const random = new Random(5), counts = { rest: 0, short: 0, oscillation: 0 };
  for (let trial = 0; trial < 12; trial++) {
    const others = ["1", "1", "1", "1", "a", "b", "p0", "q0"], isMixed = trial % 3 === 0;
    const link = (before: string) =>
      random.pick([`${before} if ${isMixed ? random.pick(others) : 1}`, `1 unless ${before}`]);
    const loops = [...ring("p", 1 + random.below(6), "a"), ...ring("q", 1 + random.below(20), "b")];
    const ends = ["out = c199 if 1", "out = a if c150", "out = b unless c90"];
    const netlist = netlistFrom(PINS, [...loops, ...chain("p0", 200, link), ...ends]);
    compare(new EventSim(netlist), random, 3, counts);
  }
  assert.ok(counts.rest > 0 && counts.oscillation > 0, JSON.stringify(counts));
});

Deno.test("a buzzer that feeds a long chain takes work in proportion to the chain", () => {
  const sim = new EventSim(netlistFrom(PINS, [...ring("p", 1, "a"), ...chain("p0", 20_000)]));
  assert.deepEqual([1, 3, 0].map((inputs) => sim.step(inputs)), ["oscillation", "oscillation", "rest"]);
  assert.ok(sim.work < 3 * 20 * 20_000, `${sim.work}`);
});

Deno.test("a simulator for showing gives up on a board that has no short cut, but never on an ordinary step", () => {
  const latched = [...chain("p0", 20_000), "out = c19999 if 1", "out = out if b"];
  const buzzing = simForShowing(netlistFrom(PINS, [...ring("p", 1, "a"), ...latched]));
  for (let step = 0; step < 20; step++) assert.equal(buzzing.step(1), "oscillation");
  assert.ok(buzzing.work < 4 * PAGE_ALLOWANCE, `${buzzing.work}`);

  const calm = simForShowing(netlistFrom(PINS, ["p0 = a if 1", ...latched]));
  for (let step = 0; calm.work < 1.5 * PAGE_ALLOWANCE; step++) {
    assert.deepEqual([calm.step(step % 2), calm.outputs()], ["rest", step % 2]);
  }
});

Deno.test("the limit is 2 × relays + 32 rounds, the quiet one included", () => {
  // A wave laps the ring until a slow second ring stops it, so idle relays decide whether there is time.
  const slow = [...ring("p", 60, "1"), "seen = 1 if p59", "seen = 1 if seen", "late = seen unless p59"];
  const relays = [...slow, "done = late if p58", "done = 1 if done", "p0 = 1 if done"];
  const padded = (idle: number): Netlist => netlistFrom(PINS, [...relays, ...Array(idle).fill("x = y if z")]);
  const probe = new LiteralSim(padded(0));
  let rounds = 1;
  while (probe.round(0) && rounds < 1000) rounds++;
  const idle = Math.ceil((rounds - 32) / 2) - relays.length;
  assert.ok(idle > 0 && rounds < 1000, `${rounds} rounds`);
  for (const Sim of [LiteralSim, EventSim]) {
    assert.deepEqual([new Sim(padded(idle - 1)).step(0), new Sim(padded(idle)).step(0)], [
      "oscillation",
      "rest",
    ]);
  }
});

Deno.test("the ordered simulator equals the literal one without feedback", () => {
  const random = new Random(2), counts = { rest: 0, short: 0, oscillation: 0 };
  for (let i = 0; i < 150; i++) {
    const netlist = randomNetlist(random, { inputs: 4, relays: 2 + random.below(40), feedback: false });
    compare(new OrderedSim(netlist, signalOrder(netlist)!), random, 3, counts);
  }
  assert.ok(counts.rest > 100 && counts.short > 100 && counts.oscillation === 0, JSON.stringify(counts));
});

Deno.test("a cycle through a coil or through an input is feedback", () => {
  assert.equal(signalOrder(netlistFrom(PINS, ["out = a if out"])), undefined);
  assert.equal(signalOrder(netlistFrom(PINS, ["out = x if a", "x = out if b"])), undefined);
});
