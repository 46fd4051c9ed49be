import assert from "node:assert/strict";
import { findStage } from "../../../stages/index.ts";
import { findReference, REFERENCES } from "../../../stages/references.ts";
import { parseBoardText } from "../board-text.ts";
import { Expander } from "../circuit.ts";
import { lookupIn, makePart, samePoint } from "../model.ts";
import { listFor, netlistOf, netsFedBy } from "../netlist.ts";
import { isRelay } from "../primitives.ts";
import { Random } from "../random.ts";
import { Specification } from "../stage.ts";
import { verify } from "../verify/verify.ts";
import { causeOf } from "./cause.ts";
import { failingPartBehind } from "./paths.ts";
import { interiorAt, namesAlong } from "./places.ts";
import { isUnfinished, suspectsOf } from "./suspects.ts";

const partOf = (id, text) => makePart({ id, name: id, stageId: "not", createdAt: "" }, parseBoardText(text));
const PARTS = lookupIn([
  partOf("backwards", "in a@n1\nout out@e0\n1 n<"),
  partOf("outer", "in a@n1\nout out@e0\nB = backwards\nB>: "),
  partOf("and", "in a@n0 b@w0\nout out@e0\nF>"),
]);

function explain(stageId, design, parts = PARTS, isSound) {
  const stage = findStage(stageId),
    spec = new Specification(stage),
    circuit = new Expander(parts).board(design);
  const { failure } = verify(stage, circuit);
  if (!failure) return undefined;
  const cause = causeOf(spec, circuit, failure);
  return { spec, circuit, cause, suspects: suspectsOf(spec, circuit, cause, failure.at(-1), isSound) };
}
const explainNot = (rows, isSound) =>
  explain("not", parseBoardText(`in a@n1\nout out@e0\n${rows}`), PARTS, isSound);
const codes = ({ suspects }) => suspects.map(({ code }) => code);

Deno.test("a backwards relay is found inside parts, and the board is not called unfinished", () => {
  const { circuit, cause, suspects } = explainNot("O = outer\nO>: ");
  assert.deepEqual(codes({ suspects }), ["backwards-relay"]);
  assert.deepEqual(namesAlong(circuit, suspects[0].trail), ["outer", "backwards"]);
  assert.deepEqual(namesAlong(circuit, failingPartBehind(circuit, cause.nets, () => true)), [
    "outer",
    "backwards",
  ]);
  assert(!isUnfinished(suspects));
  assert(!isUnfinished(explainNot("1 n<").suspects));
  assert(isUnfinished(explainNot("1 N>. . ").suspects));
  assert.deepEqual(codes(explainNot("O = outer\nO>: ", () => true)), []);
});

Deno.test("a part that is not connected is not blamed, nor anything in it", () => {
  const found = explainNot("B = backwards\nA = and\n1 F>────\n. . . . \nB>: . A>");
  assert.deepEqual(codes(found), []);
  assert.deepEqual(failingPartBehind(found.circuit, found.cause.nets, () => true), []);
});

Deno.test("an open coil is blamed where it was forgotten, and not where it makes a delay", () => {
  assert.deepEqual(codes(explainNot("1 n>──")), ["idle-coil"]);
  assert.deepEqual(codes(explainNot("1 F>F>")), ["idle-coil"]);
  assert.deepEqual(codes(explainNot("1 F>N>")), []);
});

Deno.test("a part's open input is blamed only if a 1 on it would help", () => {
  const withOpenInput = (stage, rows) => codes(explain(stage, parseBoardText(`A = and\n${rows}`)));
  assert.deepEqual(withOpenInput("and", "in a@n0 b@n1\nout out@e0\nA>──"), ["idle-input"]);
  assert.deepEqual(withOpenInput("not", "in a@n0\nout out@e0\nA>"), []);
});

Deno.test("copies of a part are numbered in reading order, unless their names tell them apart", () => {
  const design = parseBoardText("A = and\n. . A>\nA>. A>");
  const names = (board) => {
    const circuit = new Expander(PARTS).board(board);
    return [{ x: 2, y: 0 }, { x: 0, y: 1 }, { x: 2, y: 1 }].flatMap((cell) => namesAlong(circuit, [cell]));
  };
  assert.deepEqual(names({ ...design, placements: design.placements.toReversed() }), [
    "and #1",
    "and #2",
    "and #3",
  ]);
  const placements = design.placements.map((each, i) => i ? each : { ...each, label: "carry" });
  assert.deepEqual(names({ ...design, placements }), ["carry", "and #1", "and #2"]);
});

/** One thing turned round, dropped or given the other kind of relay, or one cell of wire dropped. */
function mutated(design, random) {
  const keys = Object.keys(design.cells), target = random.pick(design.placements), way = random.below(4);
  if (way === 0 && keys.length) {
    const { [random.pick(keys)]: _, ...cells } = design.cells;
    return { ...design, cells };
  }
  const changed = way === 1
    ? []
    : way === 2 && isRelay(target.componentId)
    ? { ...target, componentId: target.componentId === "relay-on" ? "relay-off" : "relay-on" }
    : { ...target, mirror: !target.mirror };
  return { ...design, placements: design.placements.flatMap((each) => each === target ? changed : each) };
}

/** The board with a copy of the broken part, a lone part and a backwards relay below it, all touching nothing. */
function withDecoys(design) {
  const y = design.height + 1, at = (componentId, x) => ({ componentId, x, y, rotation: 0, mirror: false });
  const southPins = design.pins.filter(({ side }) => side === "s").length;
  if (southPins || design.width < 4) return design;
  return { ...design, height: y + 2, placements: [...design.placements, at("backwards", 0), at("and", 3)] };
}

Deno.test("on mutants of our boards, all that is blamed has a path to the fault, and no delay is", () => {
  const random = new Random(15), seen = { failing: 0, blamed: 0, decoyed: 0, delays: 0 };
  const parts = (id) => PARTS(id) ?? findReference(id);
  for (const reference of REFERENCES.filter(({ design }) => design.placements.length)) {
    if (["cpu8", "ram4"].includes(reference.stageId)) continue;
    const original = new Expander(parts).part(reference);
    const driven = new Set([
      ...original.ones,
      ...original.relays.out,
      ...[...original.pinNets.values()].flatMap((nets) => [...nets]),
    ]);
    const delays = original.instances.filter(({ placement, firstRelay }) =>
      placement.componentId === "relay-on" && !driven.has(original.relays.coil[firstRelay])
    );
    for (let i = 0; i < 12; i++) {
      const design = withDecoys(mutated(reference.design, random)),
        found = explain(reference.stageId, design, parts);
      if (!found) continue;
      const { spec, circuit, cause, suspects } = found,
        fed = netsFedBy(netlistOf(circuit, spec.inputs, spec.outputs));
      seen.failing++;
      if (design.height > reference.height) seen.decoyed++;
      seen.delays += delays.length;
      for (const { nets, trail, at, code } of suspects) {
        seen.blamed++;
        const ahead = new Set(nets), onBoard = trail[0] ?? at;
        for (const net of ahead) for (const next of listFor(fed, net)) ahead.add(next);
        assert(cause.nets.some((net) => ahead.has(net)), reference.id);
        assert(onBoard.y <= reference.height, reference.id);
        assert.equal(interiorAt(circuit, trail).through.length, trail.length);
        const isDelay = !trail.length &&
          delays.some(({ placement }) => design.placements.includes(placement) && samePoint(placement, at));
        assert(!(code === "idle-coil" && isDelay), reference.id);
      }
    }
  }
  assert(
    seen.failing > 300 && seen.blamed > 150 && seen.decoyed > 30 && seen.delays > 10,
    JSON.stringify(seen),
  );
});
