import assert from "node:assert/strict";
import { pins } from "../game/pins.ts";
import { Specification } from "../game/stage.ts";
import { finish } from "../game/verify/report.ts";
import { verifyNetlist } from "../game/verify/verify.ts";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { blockDiagramOf } from "./blocks.ts";
import { netlistOfSchematic } from "./netlist.ts";
import { parseSchematic } from "./parse.ts";

const elementsOf = (text) => parseSchematic(text).elements;

function verdictOf(stageId, text) {
  const spec = new Specification(findStage(stageId));
  return finish(verifyNetlist(spec, netlistOfSchematic(parseSchematic(text), spec, findReference))).verdict;
}

/** Each block as `inputs > id > outputs`. */
function drawn(text) {
  const stage = { inputs: pins("a:8 s"), outputs: pins("out:8 z") };
  const list = (ports) => ports.map(({ pin, net }) => `${pin}:${net}`).join(" ");
  return blockDiagramOf(parseSchematic(text), stage, findStage).blocks
    .map(({ id, count, inputs, outputs }) => `${list(inputs)} > ${count} ${id} > ${list(outputs)}`);
}

Deno.test("pins, relays, parts and positions are read, and `in` and `out` can name nets", () => {
  const { pins, elements } = parseSchematic(`
    in in:8 b@w4; out out // a comment; out = b
    out = b unless in.0; in = b; par:xor(a=x b) near 3,5 m<
  `);
  assert.deepEqual(pins, [
    { name: "in", dir: "in", width: 8 },
    { name: "b", dir: "in", slot: { side: "w", index: 4 } },
    { name: "out", dir: "out" },
  ]);
  assert.deepEqual(elements, [
    { id: "relay-on", nets: { c: "in.0", in: "b", out: "out" } },
    { id: "relay-on", nets: { in: "b", out: "in" } },
    {
      id: "par:xor",
      nets: { a: "x", b: "b" },
      at: { x: 3, y: 5, rotation: 0, mirror: true, isFixed: false },
    },
  ]);
});

Deno.test("a line is copied for each item of its lists", () => {
  assert.deepEqual(
    elementsOf("{c9..10, co} = {ci,c9..10} if a.{0..2}; z = 1 if a.{0..2}"),
    elementsOf("c9 = ci if a.0; z = 1 if a.0; c10 = c9 if a.1; z = 1 if a.1; co = c10 if a.2; z = 1 if a.2"),
  );
});

Deno.test("what can't be read or built is refused with the reason", () => {
  for (
    const [text, reason] of [
      ["out == a", /"out == a" can't be read/],
      ["in a:4", /"a:4" can't be read/],
      ["par:not(a=b=c)", /can't be read/],
      ["x{0..7 = a", /can't be read/],
      ["x{0,} = a", /"\{0,\}" can't be read/],
      ["x{0..7} = y{1..7}", /differ in length: 8, 7/],
      ["x{7..0} = a", /"7..0" must count up/],
      ["nor(a b out)", /no part nor/],
      ["par:not(b out)", /par:not has no pin b/],
      ["split a", /a is both a bus and a single wire/],
    ]
  ) assert.throws(() => verdictOf("not", text), reason, text);
});

Deno.test("parts, splits and constants are wired as on a board, so a miswired schematic fails", () => {
  assert.equal(verdictOf("half-adder", "par:xor(a b out=s); par:and(a b out=c)"), "pass");
  assert.equal(verdictOf("half-adder", "par:xor(a b out=s); par:and(a b=s out=c)"), "wrong-output");
  assert.equal(verdictOf("neg8", "split(bus=a 7=n)"), "pass");
  assert.equal(verdictOf("neg8", "split(bus=a 6=n)"), "wrong-output");
  assert.equal(verdictOf("not", "one(e=high); out = high unless a"), "pass");
  assert.equal(verdictOf("or", "out = a; out = b"), "short");
});

Deno.test("copies are drawn as one block, and a split faces the way that its lanes go", () => {
  assert.deepEqual(drawn("split a \n not(a=a.{0..7} out=out.{0..7}) \n split out"), [
    "bus:a > 1 split > 0–7:a.0–7",
    "a:a.0–7 > 8 not > out:out.0–7",
    "0–7:out.0–7 > 1 split > bus:out",
  ]);
  assert.deepEqual(drawn("split(bus=out 0=1); split(bus=a 7=z)"), [
    "0:1 > 1 split > bus:out",
    "bus:a > 1 split > 7:z",
  ]);
});

Deno.test("a chain shows its ends, and what is below the dots is built but not drawn", () => {
  const text = "split a; x0 = 1 unless a.0 \n {x1..2,z} = x{0..2} unless a.{1..3} \n ... \n z = s if a.7";
  assert.deepEqual(drawn(text), [
    "bus:a > 1 split > 0:a.0 1–3:a.1–3",
    "c:a.0 in:1 > 1 relay-on > out:x0",
    "c:a.1–3 in:x0 > 3 relay-on > out:z",
  ]);
  assert.equal(elementsOf(text).length, 6);
});
