import assert from "node:assert/strict";
import { type Design, lookupIn } from "../../lib/game/model.ts";
import { UPRIGHT } from "../../lib/game/orientation.ts";
import { type Clocked, Specification } from "../../lib/game/stage.ts";
import { boardAround, partOf } from "../../lib/game/testing/boards.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { netlistFrom } from "../../lib/game/testing/netlists.ts";
import { findStage } from "../../stages/index.ts";
import { RELAY_MUTATIONS } from "../../lib/game/testing/relay-mutations.ts";
import { mutantsOf } from "./mutants.ts";
import { SLY_FAMILIES } from "./sly-boards.ts";
import { COUNTER, CPU, PULSED_REGISTER, RAM, REGISTER } from "../../lib/prove/testing/sound-boards.ts";
import { fateOf, isSettled, tryMutants } from "./trial.ts";

const { lookup } = readFixture("large");

Deno.test("each of a seeded sample of the CPU's mutants fails, or is proved right", () => {
  const trials = [...tryMutants(findStage("cpu8")!, lookup("cpu")!.design, lookup, { sample: 30 })];
  assert.equal(trials.length, 120);
  assert.deepEqual(trials.filter((trial) => !isSettled(trial)), []);
});

Deno.test("the CPU's carry out of the top bit and the last link of its zero test are proved spare", () => {
  const { spec } = CPU, original = netlistFrom(spec, CPU.relays), { drop, bridge } = RELAY_MUTATIONS;
  assert.equal(fateOf(spec, drop(original, 135)).kind, "proved");
  assert.equal(fateOf(spec, bridge(original, 264)).kind, "proved");
  assert.equal(fateOf(spec, bridge(original, 263)).kind, "fails");
});

Deno.test("every relay mutant of two registers, a counter and a memory is settled", () => {
  for (const { spec, relays } of [REGISTER, PULSED_REGISTER, COUNTER, RAM]) {
    const original = netlistFrom(spec, relays);
    assert.equal(fateOf(spec, original).kind, "proved");
    for (const [name, mutate] of Object.entries(RELAY_MUTATIONS)) {
      relays.forEach((relay, i) => {
        assert.ok(
          isSettled(fateOf(spec, mutate(original, i))),
          `${name} ${relay}`,
        );
      });
    }
  }
});

const pins: Design["pins"] = [
  { name: "a", dir: "in", side: "w", index: 0 },
  { name: "out", dir: "out", side: "e", index: 0 },
];
const wire = (sides: string) => ({
  kind: "wire" as const,
  n: sides.includes("n"),
  e: sides.includes("e"),
  s: sides.includes("s"),
  w: sides.includes("w"),
});
/** The relay is turned so that its coil faces west and the constant feeds it from the south. */
const inverter = partOf("inverter", {
  width: 2,
  height: 3,
  pins: [{ ...pins[0], index: 1 }, { ...pins[1], index: 1 }],
  cells: { "0,0": wire("se"), "1,0": wire("ws"), "1,1": wire("ne") },
  placements: [
    { componentId: "relay-on", x: 0, y: 1, rotation: 3, mirror: false },
    { componentId: "one", x: 0, y: 2, ...UPRIGHT },
  ],
});
const wrapped = partOf("wrapped", boardAround(inverter)), parts = lookupIn([inverter, wrapped]);
const threeInverters: Design = {
  ...inverter.design,
  width: 6,
  cells: {},
  placements: [0, 2, 4].map((x) => ({ componentId: "wrapped", x, y: 0, ...UPRIGHT })),
};

Deno.test("each copy of a nested part is mutated on its own", () => {
  const mutants = mutantsOf(new Specification(findStage("not")!), threeInverters, parts);
  const flips = mutants.filter(({ mutation }) => mutation === "flip");
  assert.deepEqual(flips.map(({ place }) => place), [
    "0,0 > 0,0 > 0,1",
    "2,0 > 0,0 > 0,1",
    "4,0 > 0,0 > 0,1",
  ]);
  assert.deepEqual(flips.map((flip) => flip.netlist().relays.defaultOn.join("")), ["011", "101", "110"]);
  const brokenLinks = mutants.filter(({ mutation }) => mutation === "cut").map((cut) => {
    const { relays, outputs } = cut.netlist(), readers = [relays.coil[1], relays.coil[2], outputs[0]];
    return readers.map((net, i) => +(net !== relays.out[i])).join("");
  });
  assert.deepEqual(brokenLinks, ["100", "010", "001"].flatMap((links) => [links, links, links]));
});

Deno.test("a pass on every input is its own proof, and a board that fails is not mutated", () => {
  const { design } = inverter, withStub = { ...design, cells: { ...design.cells, "1,1": wire("nes") } };
  const survivors = [...tryMutants(findStage("not")!, withStub, parts)].filter(({ kind }) =>
    kind !== "fails"
  );
  assert.deepEqual(survivors, [{ kind: "exhausted", mutation: "cut", place: "1,1 s" }]);
  assert.throws(() => [...tryMutants(findStage("not")!, { ...design, cells: {} }, parts)], /wrong-output/);
});

Deno.test("a mutant that the runs miss is refuted by the proof, and is unsettled without one", () => {
  const stage = findStage("register8")!,
    behaviour = { ...stage.behaviour as Clocked, longRun: { exercises: () => [] } };
  const spec = new Specification({ ...stage, behaviour }),
    sly = netlistFrom(spec, SLY_FAMILIES[0].board(0x1234));
  assert.equal(fateOf(spec, sly).kind, "refuted");
  assert.ok(
    !isSettled(
      fateOf(new Specification({ ...stage, behaviour: { ...behaviour, formulas: undefined } }), sly),
    ),
  );
});
