import assert from "node:assert/strict";
import cpu8 from "../../../stages/cpu8/stage.ts";
import { Expander } from "../circuit.ts";
import { type Netlist, netlistOf } from "../netlist.ts";
import { PinLayout, pins } from "../pins.ts";
import { Random } from "../random.ts";
import { Specification } from "../stage.ts";
import { readFixture } from "../testing/fixtures.ts";
import { eachLane, netlistFrom, randomNetlist } from "../testing/netlists.ts";
import { CompiledSim } from "./compiled.ts";
import { CLASH, LiteralSim, LOW } from "./literal.ts";
import { COPIES, transpose } from "./words.ts";

const CLOCK = 1;
const tally = () => ({ rest: 0, short: 0, oscillation: 0, compiled: 0, compiledShort: 0 });

function assertSame(sim: CompiledSim, copy: number, literal: LiteralSim, inputs: number) {
  const outcome = literal.step(inputs);
  assert.equal(sim.outcome(copy), outcome);
  assert.deepEqual(sim.values(copy), literal.values);
  if (outcome !== "oscillation") {
    assert.ok(sim.clash.every((clash, net) => (clash >> copy & 1) === +(literal.driven[net] === CLASH)));
  }
  return outcome;
}

/** Steps of every kind, legal or not, with power-ons and made-up states among them. */
function compareAnySteps(netlist: Netlist, clock: number, random: Random, counts: ReturnType<typeof tally>) {
  const sim = new CompiledSim(netlist, clock, 0), literal = new LiteralSim(netlist);
  for (let step = 0, inputs = 0; step < 60; step++) {
    if (random.below(15) === 0) {
      const levels = random.pick([1, 3]);
      literal.values.set(literal.values.map(() => random.below(levels)));
      if (levels === 1) sim.powerOn();
      else sim.restore(literal.values);
    }
    inputs ^= random.below(2) ? clock : random.below(2 ** netlist.inputs.length);
    const before = sim.compiledSteps;
    if (random.below(4)) sim.step(inputs);
    else sim.stepWords(transpose(new Int32Array(COPIES).fill(inputs)));
    const outcome = assertSame(sim, random.below(COPIES), literal, inputs);
    counts[outcome]++;
    if (sim.compiledSteps > before) counts[outcome === "short" ? "compiledShort" : "compiled"]++;
  }
}

for (const [relays, boards] of [[4, 200], [10, 200], [25, 80], [60, 15]]) {
  Deno.test(`the compiled simulator equals the literal one on ${relays} random relays`, () => {
    const random = new Random(relays), counts = tally();
    for (let i = 0; i < boards; i++) {
      const netlist = randomNetlist(random, { inputs: 4, relays, feedback: i % 5 > 0 });
      compareAnySteps(netlist, random.pick([0, 1, 4]), random, counts);
    }
    assert.ok(Object.values(counts).every((count) => count > 0), JSON.stringify(counts));
    assert.ok(counts.compiled > counts.rest / 4, JSON.stringify(counts));
  });
}

Deno.test("the compiled simulator equals the literal one on random latches, gates and pulses", () => {
  const random = new Random(5), counts = tally();
  const spec = { inputs: new PinLayout(pins("a b c clk")), outputs: new PinLayout(pins("n0")) };
  for (let i = 0; i < 500; i++) {
    const size = 3 + random.below(10);
    const net = () => random.below(3) ? `n${random.below(size)}` : random.pick(["a", "b", "c", "1"]);
    const relays = Array.from({ length: size }, (_, n) => {
      const q = `n${n}`, gate = random.pick(["clk", "clk", "pulse", "gated", net()]);
      const [open, hold] = random.shuffle(["if", "unless"]);
      return random.pick([
        [`${q} = ${net()} ${open} ${gate}`, `${q} = ${q} ${hold} ${gate}`],
        [`${q} = ${net()} ${open} ${gate}`, `${q}' = 1 if ${q}`, `${q} = ${q}' ${hold} ${gate}`],
        [`${q} = ${net()} ${open} ${gate}`, `${q} = ${q} ${hold} ${net()}`],
        [`${q} = ${net()} ${open} ${net()}`],
      ]);
    });
    const clocks = ["late = 1 if clk", "pulse = clk unless late", `gated = ${net()} if clk`];
    compareAnySteps(netlistFrom(spec, [...relays.flat(), ...clocks]), CLOCK, random, counts);
  }
  assert.ok(Object.values(counts).every((count) => count > 100), JSON.stringify(counts));
  assert.ok(counts.compiled > counts.rest / 4, JSON.stringify(counts));
});

Deno.test("copies are independent in compiled steps, and may have clocks of their own", () => {
  const random = new Random(6);
  let compiled = 0;
  for (let i = 0; i < 80; i++) {
    const netlist = randomNetlist(random, { inputs: 4, relays: 3 + random.below(10), feedback: true });
    const sim = new CompiledSim(netlist, CLOCK, 0);
    const copies = Array.from({ length: COPIES }, () => new LiteralSim(netlist));
    for (let step = 0; step < 10; step++) {
      const clock = random.below(2), isShared = random.below(5) > 0;
      const inputs = copies.map(() => isShared ? random.below(16) & ~CLOCK | clock : random.below(16));
      sim.stepWords(transpose(Int32Array.from(inputs)));
      copies.forEach((literal, copy) => assertSame(sim, copy, literal, inputs[copy]));
    }
    compiled += sim.compiledSteps;
  }
  assert.ok(compiled > 100, `${compiled} compiled steps`);
});

Deno.test("a restored 0 that no input could have brought is kept", () => {
  const spec = { inputs: new PinLayout(pins("a")), outputs: new PinLayout(pins("out")) };
  const netlist = netlistFrom(spec, ["q = q if 1", "out = q if a"]);
  const sim = new CompiledSim(netlist, 0, 0), literal = new LiteralSim(netlist);
  literal.values[netlist.relays.out[0]] = LOW;
  sim.restore(literal.values);
  for (const inputs of [0, 1, 0]) {
    sim.step(inputs);
    assertSame(sim, 0, literal, inputs);
  }
});

Deno.test("a step that settles only after the limit of rounds is an oscillation", () => {
  // The clock drives a wave round the ring until its third lap stops it. Idle relays buy the time.
  const spec = { inputs: new PinLayout(pins("clk")), outputs: new PinLayout(pins("out")) };
  const once = (q: string, set: string) => [`${q} = ${set}`, `${q} = ${q} if clk`];
  const relays = [
    "p0 = clk unless p59",
    ...Array.from({ length: 59 }, (_, i) => `p${i + 1} = clk if p${i}`),
    ...once("seen", "clk if p59"),
    ...once("late", "seen unless p59"),
    ...once("done", "late if p58"),
    "p0 = clk if done",
  ];
  const results = Array.from({ length: 30 }, (_, idle) => {
    const netlist = netlistFrom(spec, [...relays, ...Array(idle).fill("x = y if z")]);
    const sim = new CompiledSim(netlist, CLOCK, 0), literal = new LiteralSim(netlist);
    const [, outcome] = [0, CLOCK].map((inputs) => {
      sim.step(inputs);
      return assertSame(sim, 0, literal, inputs);
    });
    return `${outcome}, ${sim.compiledSteps} compiled`;
  });
  assert.deepEqual([results[0], results.at(-1)], ["oscillation, 0 compiled", "rest, 1 compiled"]);
});

/** Takes legal steps of all four kinds, each of which must run compiled. Returns the outputs that it saw. */
function runClocked(netlist: Netlist, cycles: number): Set<number> {
  const sim = new CompiledSim(netlist, CLOCK, 0), literal = new LiteralSim(netlist), random = new Random(7);
  const any = () => random.below(2 ** netlist.inputs.length) & ~CLOCK;
  const steps = [0], seen = new Set<number>();
  for (let cycle = 0; cycle < cycles; cycle++) {
    const held = any(), later = any();
    steps.push(held, held | CLOCK, later | CLOCK, later);
  }
  for (const inputs of steps) {
    sim.step(inputs);
    assert.equal(assertSame(sim, 0, literal, inputs), "rest");
    seen.add(sim.outputs());
  }
  assert.equal(sim.compiledSteps, steps.length - 1);
  return seen;
}

Deno.test("every legal step of the sample CPU is compiled", () => {
  const { lookup } = readFixture("large"), spec = new Specification(cpu8);
  const netlist = netlistOf(new Expander(lookup).part(lookup("cpu")!), spec.inputs, spec.outputs);
  assert.ok(runClocked(netlist, 400).size > 100);
});

const latch = (q: string, d: string, gate: string, [open, hold] = ["if", "unless"]) => [
  `${q} = ${d} ${open} ${gate}`,
  `${q} = ${q} ${hold} ${gate}`,
];
const select = (
  out: string,
  by: string,
  a: string,
  b: string,
) => [`${out} = ${a} unless ${by}`, `${out} = ${b} if ${by}`];
const flipFlops = (d: string, gate: string) =>
  eachLane((i) => [...latch(`m${i}`, `${d}${i}`, gate, ["unless", "if"]), ...latch(`q.${i}`, `m${i}`, gate)]);
const latches = eachLane((i) => latch(`q.${i}`, `sum${i}`, "gate"));

/** Ways to store `sum` in `q` when the clock rises with `write`. */
const REGISTERS = {
  "two-relay latches": [
    ...eachLane((i) => select(`d${i}`, "write", `q.${i}`, `sum${i}`)),
    ...flipFlops("d", "clk"),
  ],
  "two-relay latches on a gated clock": [
    ...latch("held", "write", "clk", ["unless", "if"]),
    "gate = held if clk",
    ...flipFlops("sum", "gate"),
  ],
  "latches behind a one-round pulse": [
    "late = 1 if clk",
    "pulse = clk unless late",
    "gate = write if pulse",
    ...latches,
  ],
  "latches behind a two-round pulse": [
    "late = 1 if clk",
    "later = 1 if late",
    "pulse = clk unless later",
    "gate = pulse if write",
    ...latches,
  ],
  "latches that are set and cleared by a pulse": [
    "late = 1 if clk",
    "pulse = clk unless late",
    "gate = write if pulse",
    ...eachLane((i) => [`q.${i} = gate if sum${i}`, `q.${i} = q.${i} unless gate`]),
  ],
};

for (const [name, register] of Object.entries(REGISTERS)) {
  Deno.test(`every legal step of an accumulator made of ${name} is compiled`, () => {
    const spec = { inputs: new PinLayout(pins("x:8 st clk")), outputs: new PinLayout(pins("q:8")) };
    const adder = eachLane((i) => [
      `notX${i} = 1 unless x.${i}`,
      ...select(`odd${i}`, `q.${i}`, `x.${i}`, `notX${i}`),
      `even${i} = 1 unless odd${i}`,
      ...select(`sum${i}`, `carry${i}`, `odd${i}`, `even${i}`),
      ...select(`carry${i + 1}`, `odd${i}`, `x.${i}`, `carry${i}`),
    ]);
    // Like a jump, whether it writes depends on what is stored.
    const write = select("write", "carry8", "1", "st");
    assert.ok(runClocked(netlistFrom(spec, [...adder, ...write, ...register]), 200).size > 50);
  });
}
