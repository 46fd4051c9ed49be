import assert from "node:assert/strict";
import { makeBoardText, parseBoardText } from "../../game/board-text.ts";
import { Expander } from "../../game/circuit.ts";
import { area } from "../../game/model.ts";
import { Random } from "../../game/random.ts";
import { verify } from "../../game/verify/verify.ts";
import { parseSchematic } from "../../schematic/parse.ts";
import { findStage } from "../../../stages/index.ts";
import { findReference } from "../../../stages/references.ts";
import { layOut, shrink } from "./boards.ts";
import { symmetricRelays } from "./symmetry.ts";

const effort = (sweeps = 300) => ({ random: new Random(1), sweeps });
const laidOut = (text, width, height) =>
  layOut(parseSchematic(text), { width, height }, findReference, effort());
const verdictOf = (stage, design) =>
  verify(findStage(stage), new Expander(findReference).board(design)).verdict;

const DFF = "in d clk; out q; low = 1 unless clk; pulse = low if clk; q = d if pulse; q = q unless pulse";

Deno.test("a schematic becomes a board that passes, the same for the same seed", () => {
  const design = laidOut(DFF, 6, 6);
  assert.equal(verdictOf("dff", design), "pass");
  assert.deepEqual(laidOut(DFF, 6, 6), design);
});

Deno.test("a bus pin gets a split", () => {
  const text = "in a:8; out z \n any = 1 if a.{0..7} \n z = 1 unless any";
  assert.equal(verdictOf("zero8", laidOut(text, 9, 11)), "pass");
});

Deno.test("parts are placed, and what is fixed stays", () => {
  const design = laidOut("in a@w1 b; out s c; par:xor(a b out=s); c = a if b at 5,5 >", 9, 9);
  assert.equal(verdictOf("half-adder", design), "pass");
  assert.deepEqual(design.pins.find((pin) => pin.name === "a"), {
    name: "a",
    dir: "in",
    side: "w",
    index: 1,
  });
  assert.ok(
    design.placements.some(({ componentId, x, y }) => componentId === "relay-off" && x === 5 && y === 5),
  );
});

Deno.test("shrinking a board's text gives ever smaller boards that pass", () => {
  let last = parseBoardText(makeBoardText(laidOut(DFF, 8, 8), findReference));
  for (const design of shrink(last, findStage("dff"), findReference, effort())) {
    assert.ok(area(design) < area(last));
    assert.equal(verdictOf("dff", last = design), "pass");
  }
  assert.ok(area(last) <= 25);
});

Deno.test("a relay may swap its coil and input only if no 0 comes to short", () => {
  const isSymmetric = (text) => {
    const circuit = new Expander(findReference).board(laidOut(`in a b; out out; ${text}`, 6, 6));
    return symmetricRelays(findStage("or"), circuit).size > 0;
  };
  assert.ok(isSymmetric("out = b if b; out = a unless b"));
  assert.ok(!isSymmetric("out = 1 if a; out = 1 if b"));
});

Deno.test("what can't be laid out is refused with the reason", () => {
  assert.throws(() => laidOut(DFF, 3, 3), /clash at/);
  assert.throws(() => laidOut(DFF, 1, 1), /doesn't fit/);
  assert.throws(() => laidOut("in a; out b; b == a", 4, 4), /"b == a" can't be read/);
  assert.throws(() => laidOut("in a b; out c; c = a", 4, 4), /pin b/);
});

Deno.test("a lane gets a split though its bus is no pin, or has a split for other lanes", () => {
  const inner = "in a:8; out n; record:inc8(a out=next); n = 1 if next.7";
  const splits = (design) => design.placements.filter(({ componentId }) => componentId === "split").length;
  assert.equal(splits(laidOut(inner, 26, 26)), 1);
  assert.equal(splits(laidOut("in a:8; out n; split(bus=a 0=low); n = low if a.7", 12, 12)), 2);
});
