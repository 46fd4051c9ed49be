import assert from "node:assert/strict";
import { Random } from "../game/random.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import { Specification } from "../game/stage.ts";
import {
  eachLane,
  flipFlop,
  literalFaults,
  netlistFrom,
  randomNetlist,
  specOf,
} from "../game/testing/netlists.ts";
import { RELAY_MUTATIONS } from "../game/testing/relay-mutations.ts";
import { STAGES } from "../../stages/index.ts";
import type { CircuitPair } from "./miter.ts";
import { compare } from "./compare.ts";
import { allOf, CPU, PULSED_REGISTER, REGISTER, select, type SoundBoard } from "./testing/sound-boards.ts";

function compareWith({ spec, relays }: SoundBoard, altered: string[]) {
  const candidate = netlistFrom(spec, altered);
  const result = compare({ spec, reference: netlistFrom(spec, relays), candidate });
  if (result.kind === "differs") {
    const { run } = result;
    assert.ok(
      spec.allowsPowerOn(run[0]) && run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)),
    );
    assert.ok(literalFaults(spec, candidate, run).at(-1));
  }
  return result.kind;
}

const replaced = (relays: string[], relay: string, ...by: string[]) => {
  assert.ok(relays.includes(relay));
  return relays.flatMap((each) => each === relay ? by : each);
};

/** Takes every legal step from every pair of states that can be reached. */
function reallyDiffers({ spec, reference, candidate }: CircuitPair) {
  const sims = [new LiteralSim(reference), new LiteralSim(candidate)], seen = new Set();
  const states = [{ inputs: -1, values: sims.map((sim) => sim.values.slice()) }];
  for (const from of states) {
    for (let inputs = 0; inputs < 2 ** spec.inputs.bits; inputs++) {
      if (!(from.inputs < 0 ? spec.allowsPowerOn(inputs) : spec.allowsStep(from.inputs, inputs))) continue;
      sims.forEach((sim, i) => sim.values.set(from.values[i]));
      if (sims[0].step(inputs) !== "rest") continue;
      if (sims[1].step(inputs) !== "rest" || sims[0].outputs() !== sims[1].outputs()) return true;
      const values = sims.map((sim) => sim.values.slice()), key = `${inputs} ${values}`;
      if (!seen.has(key)) states.push({ inputs, values });
      seen.add(key);
    }
  }
  return false;
}

Deno.test("on small random circuits, no answer disagrees with a walk through all states", () => {
  const outputs = () => ({ x: 0, y: 0 });
  const specs = [
    specOf("a b clk", "x y", { kind: "clocked", next: () => 0, outputs, scripts: [] }),
    specOf("a b c", "x y", { kind: "memoryless", outputs }),
  ];
  const random = new Random(1), counts = { same: 0, differs: 0, unproved: 0 };
  for (let trial = 0; trial < 400; trial++) {
    const relays = 3 + random.below(10),
      reference = randomNetlist(random, { inputs: 3, relays, feedback: true });
    const candidate = random.pick(Object.values(RELAY_MUTATIONS))(reference, random.below(relays));
    const pair = { spec: random.pick(specs), reference, candidate }, { kind } = compare(pair);
    if (kind !== "unproved") assert.equal(kind === "differs", reallyDiffers(pair), `trial ${trial}`);
    counts[kind]++;
  }
  assert.ok(counts.same > 100 && counts.differs > 50, JSON.stringify(counts));
});

Deno.test("a delay is proved harmless on a data wire, and refused where a race is lost by it", () => {
  const { relays } = PULSED_REGISTER;
  const delayed = (relay: string, net: string) =>
    compareWith(PULSED_REGISTER, replaced(relays, relay, relay.replace(net, "slow"), `slow = ${net} if 1`));
  assert.equal(delayed("q.3 = d.3 if pulse", "d.3"), "same");
  assert.equal(delayed("late = 1 if clk", "clk"), "same");
  const pulseGone = ["slow = clk if 1", "slower = slow if 1", "pulse = armed if slower"];
  assert.equal(
    compareWith(PULSED_REGISTER, replaced(relays, "pulse = armed if clk", ...pulseGone)),
    "differs",
  );
  const holdsLate = ["slow = clk if 1", "q.3' = q.3' if slow"];
  assert.equal(
    compareWith(REGISTER, replaced(REGISTER.relays, "q.3' = q.3' if clk", ...holdsLate)),
    "differs",
  );
});

Deno.test("a CPU that is wrong for one of 2^40 settings of its registers and inputs is refused", () => {
  const setting = Object.entries({ i: 0xe5, m: 0x5a, addr: 0x37, data: 0x6c, pc: 3 });
  const terms = setting.flatMap(([bus, value]) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((lane): [string, number] => [`${bus}.${lane}`, value >> lane & 1])
  );
  const write = CPU.relays.find((relay) => relay.startsWith("w = "))!;
  const altered = replaced(CPU.relays, write, write.replace("w", "store"), "w = store unless rare");
  assert.equal(compareWith(CPU, [...altered, ...allOf("rare", terms)]), "differs");
  assert.equal(compareWith(CPU, [...altered, ...allOf("rare", [...terms, ["w", 0], ["1", 0]])]), "same");
});

Deno.test("a CPU on a gated clock is proved, and refused if the gate can open while clk is high", () => {
  const gated = CPU.relays.map((relay) => relay.replace(/ clk$/, " gated"));
  const halt = allOf("halt", [["i.7", 1], ["i.6", 1], ["i.5", 1], ["i.4", 1]]);
  const gate = [...halt, ...select("halted", "clk", "halted", "halt"), "gated = clk unless halted"];
  const board = { spec: CPU.spec, relays: [...gated, ...gate] };
  assert.equal(compareWith(board, board.relays.toSpliced(135, 1)), "same");
  const unlatched = replaced(board.relays, "gated = clk unless halted", "gated = clk unless halt");
  assert.equal(compareWith(board, unlatched), "differs");
});

Deno.test("a fault is refused that needs a change with clk high, or a rare value one cycle earlier", () => {
  const stRose = [
    ...select("was", "clk", "was", "st"),
    ...allOf("rose", [["was", 0], ["st", 1], ["clk", 1]]),
  ];
  assert.equal(compareWith(REGISTER, [...REGISTER.relays, ...stRose, "buzz = rose unless buzz"]), "differs");
  const rare = allOf("rare", [...eachLane((i) => [`d.${i}`, `q.${i}`]), "st"].map((net) => [net, 1]));
  const late = [...rare, ...flipFlop("seen", "rare", "clk"), ...flipFlop("shown", "seen", "clk")];
  assert.equal(compareWith(REGISTER, [...REGISTER.relays, ...late, "q.0 = 1 if shown"]), "differs");
});

Deno.test("a fault that lies beyond the search for a run is left unproved", () => {
  const counter = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((i) => [
    `half${i} = ${i ? `tick${i - 1}` : "1"} unless clk`,
    `half${i} = half${i} if clk`,
    `tick${i} = half${i} if clk`,
    `tick${i} = tick${i} unless clk`,
  ]);
  assert.equal(compareWith(REGISTER, [...REGISTER.relays, ...counter]), "same");
  assert.equal(compareWith(REGISTER, [...REGISTER.relays, ...counter, "q.0 = 1 if tick9"]), "unproved");
});

Deno.test("a short or an oscillation that reaches no output is refused", () => {
  const rare = allOf("rare", [["q.0", 1], ["q.1", 0], ["q.2", 1], ["clk", 1], ["d.7", 1]]);
  for (const flaw of [["clash = 1 if rare", "clash = st if 1"], ["buzz = rare unless buzz"]]) {
    assert.equal(compareWith(REGISTER, [...REGISTER.relays, ...rare, ...flaw]), "differs");
  }
});

Deno.test("an output may differ just while the stage doesn't check it", () => {
  const inner = CPU.relays.map((relay) => relay.replaceAll("data.2", "hidden"));
  assert.equal(compareWith(CPU, [...inner, "data.2 = hidden if w"]), "same");
  assert.equal(compareWith(CPU, [...inner, "data.2 = hidden if i.0"]), "differs");
});

Deno.test("what a stage checks doesn't depend on what it has stored", () => {
  const random = new Random(1);
  for (const spec of STAGES.map((stage) => new Specification(stage))) {
    for (let trial = 0; trial < 1000; trial++) {
      const inputs = random.below(2 ** spec.inputs.bits);
      assert.equal(spec.expect(random.below(2 ** 24), inputs).checked, spec.expect(0, inputs).checked);
    }
  }
});
