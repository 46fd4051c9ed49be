import assert from "node:assert/strict";
import { Expander } from "../game/circuit.ts";
import { partsUsed } from "../game/nesting.ts";
import { netlistOf } from "../game/netlist.ts";
import { Specification } from "../game/stage.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { eachLane, flipFlop, literalFaults, netlistFrom, rippleCounter } from "../game/testing/netlists.ts";
import { finish } from "../game/verify/report.ts";
import { Budget } from "../logic/budget.ts";
import { findStage } from "../../stages/index.ts";
import { findReference, REFERENCES } from "../../stages/references.ts";
import { prove, proveAlike } from "./prove.ts";
import { allOf, CPU, PULSED_REGISTER, RAM, REGISTER, select, xor } from "./testing/sound-boards.ts";

/** The kind of the result. A failing run must be legal, and fail at its last step alone. */
function answerFor(spec, netlist) {
  const result = finish(prove(spec, netlist));
  if (result.kind === "fails") {
    const run = result.inputs;
    assert.ok(
      spec.allowsPowerOn(run[0]) && run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)),
    );
    assert.equal(literalFaults(spec, netlist, run).findIndex(Boolean), run.length - 1);
  }
  return result.kind;
}

const answer = ({ spec }, relays: string[]) => answerFor(spec, netlistFrom(spec, relays));
const specFor = (part) => new Specification(findStage(part.stageId)!);
const netlistFor = (spec, circuit) => netlistOf(circuit, spec.inputs, spec.outputs);
const is = (bus: string, value: number) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((lane): [string, number] => [`${bus}.${lane}`, value >> lane & 1]);

const replaced = (relays: string[], relay: string, ...by: string[]) => {
  assert.ok(relays.includes(relay));
  return relays.flatMap((each) => each === relay ? by : each);
};

Deno.test("our boards and the samples are proved, wherever a run is or could be only a sample", () => {
  const samples = readFixture("large");
  for (const [parts, lookup] of [[REFERENCES, findReference], [samples.parts, samples.lookup]] as const) {
    for (const part of parts.filter(({ stageId }) => findStage(stageId))) {
      const spec = specFor(part), { behaviour } = spec;
      if (behaviour.kind !== "memoryless" && !("longRun" in behaviour)) continue;
      assert.equal(answerFor(spec, netlistFor(spec, new Expander(lookup).part(part))), "proved", part.id);
    }
  }
});

Deno.test("a par board with record parts in it is proved, unless a part goes on reading after the edge", () => {
  for (const part of ["par:counter8", "par:ram4", "par:cpu8"].map((id) => findReference(id)!)) {
    const spec = specFor(part);
    for (const id of [...partsUsed(part.design)].filter((id) => /^par:[^/]+$/.test(id))) {
      const standIns = new Map([[id, findReference(id.replace("par", "record"))!]]);
      const circuit = new Expander(findReference).withStandIns(part.design, standIns);
      assert.equal(
        answerFor(spec, netlistFor(spec, circuit)),
        id === "par:counter8" ? "fails" : "proved",
        `${id} in ${part.id}`,
      );
    }
  }
});

Deno.test("a CPU whose gates are five times as slow is proved", () => {
  const slow = CPU.relays.flatMap((relay, i) => {
    const [out, driver] = relay.split(" = "), links = [0, 1, 2, 3].map((link) => `slow${i}:${link}`);
    if (relay.endsWith(" clk")) return relay;
    return [`${links[0]} = ${driver}`, ...links.map((link, k) => `${links[k + 1] ?? out} = ${link} if 1`)];
  });
  assert.equal(answer(CPU, slow), "proved");
});

Deno.test("a proof comes in slices, and has no answer once its budget is spent", () => {
  const netlist = netlistFrom(CPU.spec, CPU.relays), shares = [...prove(CPU.spec, netlist)];
  assert.ok(shares.length > 5 && shares.every((share, i) => share > (shares[i - 1] ?? 0) && share <= 1));
  assert.deepEqual([...prove(CPU.spec, netlist)], shares);
  assert.equal(finish(prove(CPU.spec, netlist, new Budget(50_000))).kind, "unknown");
});

Deno.test("a register is alike another of a different make, and not one that is wrong in one case", () => {
  const { spec } = REGISTER,
    alike = (relays) =>
      finish(proveAlike(spec, netlistFrom(spec, REGISTER.relays), netlistFrom(spec, relays))).kind;
  assert.equal(alike(PULSED_REGISTER.relays), "proved");
  assert.equal(
    alike([...PULSED_REGISTER.relays, ...allOf("rare", [...is("d", 90), ["q.7", 1]]), "q.0 = 1 if rare"]),
    "fails",
  );
});

Deno.test("a fault is found that spoils a stored bit, and shows only later", () => {
  const spoils = (relays, q, terms) => {
    const input = relays.find((relay) => relay.startsWith(`${q}' = `) && relay.endsWith("unless clk")),
      was = input.split(" ")[2];
    return [
      ...replaced(relays, input, `${q}' = spoilt unless clk`),
      ...xor("spoilt", was, "rare"),
      ...allOf("rare", terms),
    ];
  };
  assert.equal(
    answer(CPU, spoils(CPU.relays, "data.3", [...is("i", 0x81), ...is("addr", 173), ...is("data", 94)])),
    "fails",
  );
  assert.equal(
    answer(RAM, spoils(RAM.relays, "word1.2", [...is("word0", 37), ...is("word3", 201)])),
    "fails",
  );
});

Deno.test("a board that should have no memory is refused if one input spoils the very next", () => {
  const spec = new Specification(findStage("inc8")!);
  const carry = (lane: number) => lane ? `carry${lane}` : "1";
  const sound = eachLane((
    i,
  ) => [...xor(`out.${i}`, `a.${i}`, carry(i)), `carry${i + 1} = ${carry(i)} if a.${i}`]);
  const remembers = [
    ...sound,
    ...allOf("first", is("a", 200)),
    ...allOf("second", is("a", 19)),
    ...eachLane((i) => `late${i} = ${i ? `late${i - 1}` : "first"} if 1`),
    "seen = late7 if second",
    "seen = seen if second",
  ];
  assert.equal(answer({ spec }, remembers), "proved");
  assert.equal(answer({ spec }, [...remembers, "out.7 = 1 if seen"]), "fails");
});

Deno.test("a delay is proved harmless on a data wire, and refused where a race is lost by it", () => {
  const { relays } = PULSED_REGISTER;
  const delayed = (relay: string, net: string) =>
    answer(PULSED_REGISTER, replaced(relays, relay, relay.replace(net, "slow"), `slow = ${net} if 1`));
  assert.equal(delayed("q.3 = d.3 if pulse", "d.3"), "proved");
  assert.equal(delayed("late = 1 if clk", "clk"), "proved");
  const pulseGone = ["slow = clk if 1", "slower = slow if 1", "pulse = armed if slower"];
  assert.equal(
    answer(PULSED_REGISTER, replaced(relays, "pulse = armed if clk", ...pulseGone)),
    "fails",
  );
  const holdsLate = ["slow = clk if 1", "q.3' = q.3' if slow"];
  assert.equal(
    answer(REGISTER, replaced(REGISTER.relays, "q.3' = q.3' if clk", ...holdsLate)),
    "fails",
  );
});

Deno.test("a CPU that is wrong for one of 2^40 settings of its registers and inputs is refused", () => {
  const setting = Object.entries({ i: 0xe5, m: 0x5a, addr: 0x37, data: 0x6c, pc: 3 });
  const terms = setting.flatMap(([bus, value]) => is(bus, value));
  const write = CPU.relays.find((relay) => relay.startsWith("w = "))!;
  const altered = replaced(CPU.relays, write, write.replace("w", "store"), "w = store unless rare");
  assert.equal(answer(CPU, [...altered, ...allOf("rare", terms)]), "fails");
  assert.equal(answer(CPU, [...altered, ...allOf("rare", [...terms, ["w", 0], ["1", 0]])]), "proved");
});

Deno.test("a CPU on a gated clock is proved, and refused if the gate can open while clk is high", () => {
  const gated = CPU.relays.map((relay) => relay.replace(/ clk$/, " gated"));
  const halt = allOf("halt", [["i.7", 1], ["i.6", 1], ["i.5", 1], ["i.4", 1]]);
  const gate = [...halt, ...select("halted", "clk", "halted", "halt"), "gated = clk unless halted"];
  const board = { spec: CPU.spec, relays: [...gated, ...gate] };
  assert.equal(answer(board, board.relays.toSpliced(135, 1)), "proved");
  const unlatched = replaced(board.relays, "gated = clk unless halted", "gated = clk unless halt");
  assert.equal(answer(board, unlatched), "fails");
});

Deno.test("a fault is refused that needs a change with clk high, or a rare value one cycle earlier", () => {
  const stRose = [
    ...select("was", "clk", "was", "st"),
    ...allOf("rose", [["was", 0], ["st", 1], ["clk", 1]]),
  ];
  assert.equal(answer(REGISTER, [...REGISTER.relays, ...stRose, "buzz = rose unless buzz"]), "fails");
  const rare = allOf("rare", [...eachLane((i) => [`d.${i}`, `q.${i}`]), "st"].map((net) => [net, 1]));
  const late = [...rare, ...flipFlop("seen", "rare", "clk"), ...flipFlop("shown", "seen", "clk")];
  assert.equal(answer(REGISTER, [...REGISTER.relays, ...late, "q.0 = 1 if shown"]), "fails");
});

Deno.test("a fault is found that takes a thousand edges, and one that no count reaches is proved harmless", () => {
  const counted = [...REGISTER.relays, ...rippleCounter("count", "clk", 11)];
  assert.equal(answer(REGISTER, counted), "proved");
  assert.equal(answer(REGISTER, [...counted, "q.0 = 1 if count10"]), "fails");
  const twice = [...REGISTER.relays, ...rippleCounter("one", "clk", 5), ...rippleCounter("other", "clk", 5)];
  assert.equal(answer(REGISTER, [...twice, "q.0 = one4 unless other4"]), "proved");
});

Deno.test("a short or an oscillation that reaches no output is refused", () => {
  const rare = allOf("rare", [["q.0", 1], ["q.1", 0], ["q.2", 1], ["clk", 1], ["d.7", 1]]);
  for (const flaw of [["clash = 1 if rare", "clash = st if 1"], ["buzz = rare unless buzz"]]) {
    assert.equal(answer(REGISTER, [...REGISTER.relays, ...rare, ...flaw]), "fails");
  }
});

Deno.test("an output may differ just while the stage doesn't check it", () => {
  const inner = CPU.relays.map((relay) => relay.replaceAll("data.2", "hidden"));
  assert.equal(answer(CPU, [...inner, "data.2 = hidden if w"]), "proved");
  assert.equal(answer(CPU, [...inner, "data.2 = hidden if i.0"]), "fails");
});
