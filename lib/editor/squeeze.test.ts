// The squeezing tools, fed pointer events and commands with no DOM.
import assert from "node:assert/strict";
import fc from "fast-check";
import { Expander } from "../game/circuit.ts";
import { area, cellOutside, lookupIn, pinWidth } from "../game/model.ts";
import { ORIENTATIONS, orientSize } from "../game/orientation.ts";
import { Random } from "../game/random.ts";
import { partOf, randomBoard } from "../game/testing/boards.ts";
import { findStage } from "../../stages/index.ts";
import { resize, slotsOf } from "./border.ts";
import { Refusal } from "./edit.ts";
import { insertLine, removeLine, spareLines, trim } from "./lines.ts";
import { endOfPin, Survey } from "./survey.ts";
import { swap } from "./swap.ts";
import { board, context, drag, open, shows } from "./testing.ts";
import { unpack } from "./unpack.ts";
import { addPin, renamePin } from "./workbench.ts";

/** The circuit, whatever its layout: its relays and constants and pins, with nets numbered as they come. */
function signature(design, parts = context.parts) {
  const { relays, ones, pinNets, problems } = new Expander(parts).board(design), names = new Map();
  const name = (net) => names.get(net) ?? names.set(net, names.size).size - 1;
  const pins = [...pinNets].sort().map(([pin, nets]) => [pin, [...nets].map(name)]);
  const contacts = [...relays.out].map((
    out,
    i,
  ) => [name(relays.coil[i]), name(relays.in[i]), name(out), relays.defaultOn[i]]);
  return { pins, contacts, ones: [...ones].map(name), problems: problems.length };
}

const randomBoards = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed), design = randomBoard(random, findStage("xor"));
      if (!signature(design).problems) check(design, random);
    }),
    { seed: 5, numRuns: 600 },
  );

Deno.test("inserting a line, removing a spare one and trimming never change the circuit", () => {
  let removed = 0;
  randomBoards((design, random) => {
    const before = signature(design), kind = random.pick(["row", "column"]);
    const padded = insertLine(design, {
      kind,
      index: random.below(1 + (kind === "row" ? design.height : design.width)),
    }, context);
    assert.deepEqual(signature(padded), before);
    assert(area(trim(padded, context)) <= area(design));
    assert.deepEqual(signature(trim(padded, context)), before);
    for (const line of spareLines(padded, context)) {
      assert.deepEqual(signature(removeLine(padded, line, context)), before);
      removed++;
    }
  });
  assert(removed > 500);
});

Deno.test("a line that keeps two things apart, or carries a wire along it, is not spare", () => {
  assert.deepEqual(spareLines(board("1 . N>"), context), []);
  assert.deepEqual(spareLines(board("in a@w0/out q@e0/──/. "), context), [{ kind: "row", index: 1 }]);
  shows(trim(board("1 . . . N>"), context), "1 . N>");
  assert.equal(insertLine(board("A = small/A>::"), { kind: "column", index: 1 }, context).code, "in-the-way");
});

Deno.test("unpacking keeps the circuit, or says what would join", () => {
  const outcomes = { same: 0, refused: 0 };
  randomBoards((inner, random) => {
    const chip = partOf("chip", inner), parts = lookupIn([chip]), orientation = random.pick(ORIENTATIONS);
    const { width, height } = orientSize(inner, orientation),
      placement = { componentId: "chip", x: 1, y: 1, ...orientation };
    const design = { width: width + 2, height: height + 2, cells: {}, placements: [placement], pins: [] };
    for (let y = 1; y <= height; y++) {
      design.cells[`0,${y}`] = { kind: "wire", n: true, s: true, e: true, w: false };
      design.cells[`${width + 1},${y}`] = { kind: "cross" };
    }
    const result = unpack(design, placement, chip, { ...context, parts });
    if (result instanceof Refusal) assert.equal(result.code, "would-join");
    else assert.deepEqual(signature(result.design, parts), signature(design, parts));
    outcomes[result instanceof Refusal ? "refused" : "same"]++;
  });
  assert(outcomes.same > 50 && outcomes.refused > 50, JSON.stringify(outcomes));
});

const WIRED = "in a@w0/out out@e2/────┐ . . ./. . │ . . ./1 ──N>──────/. . . . . .";

Deno.test("a moved part takes its wires along, unless told not to", () => {
  for (const to of [[3, 2], [4, 1], [2, 3], [1, 2], [3, 3]]) {
    const editor = open(WIRED, "select");
    drag(editor, [2, 2], to);
    assert.deepEqual(signature(editor.state.design).pins, signature(board(WIRED)).pins);
    assert.equal(new Expander(context.parts).board(editor.state.design).netCount, 3, String(to));
  }
  const editor = open(WIRED, "select");
  editor.letWiresFollow(false);
  drag(editor, [2, 2], [2, 3]);
  assert.deepEqual(editor.state.design.cells, board(WIRED).cells);
});

Deno.test("a wired pin that is moved keeps the circuit, or shows where it doesn't", () => {
  let kept = 0;
  randomBoards((tight, random) => {
    const design = resize(tight, { x: -2, y: -2, width: tight.width + 4, height: tight.height + 4 }, context);
    const pin = random.pick(design.pins);
    if (!new Survey(design, context).isConnected(endOfPin(design, pin))) return;
    const editor = open(design, "select");
    drag(
      editor,
      ...[pin, random.pick(slotsOf(design))].map((slot) => Object.values(cellOutside(design, slot))),
    );
    if (editor.state.loose.length) return;
    assert.deepEqual(signature(editor.state.design), signature(design));
    kept++;
  });
  assert(kept > 100, String(kept));
});

Deno.test("a board that has grown shrinks back to what it was", () => {
  randomBoards((design) => {
    const { width, height } = design,
      grown = resize(design, { x: -2, y: -1, width: width + 5, height: height + 3 }, context);
    assert.deepEqual(resize(grown, { x: 2, y: 1, width, height }, context), design);
  });
});

Deno.test("a wire that can't follow is shown before the part is let go, and Escape takes it all back", () => {
  const editor = open(WIRED, "select");
  editor.press({ x: 2.5, y: 2.5 });
  editor.move({ x: 4.5, y: 0.5 });
  assert(editor.state.proposal.loose.length > 0);
  editor.escape();
  editor.release();
  shows(editor.state.design, WIRED);
});

Deno.test("a swap drops straight in, is rewired, or grows the board as far as it may", () => {
  const wired = board("in a@n1/out out@e1/A = large/A>::::. ./::::::────");
  const smaller = swap(wired, wired.placements, "small", context);
  assert.deepEqual([smaller.dropsIn, smaller.loose], [false, []]);
  assert.deepEqual(signature(smaller.design), signature(wired));

  const tight = board("in a@n1/out out@e0/A = small/A>::/1 1");
  const flipped = swap(tight, [tight.placements[0]], "flipped", context);
  assert(flipped.dropsIn);
  assert.deepEqual(signature(flipped.design), signature(tight));
  const larger = swap(tight, [tight.placements[0]], "large", context);
  assert(larger.grew);
  assert.deepEqual(signature(larger.design).pins, signature(tight).pins);
  assert.equal(swap(tight, [tight.placements[0]], "large", { ...context, maxSide: 2 }).code, "no-room");
});

Deno.test("an offer changes nothing until it is accepted", () => {
  const editor = open("1 .", "select"), design = board(". 1");
  editor.offer({ change: "moved", design });
  editor.escape();
  editor.accept();
  shows(editor.state.design, "1 .");
  editor.offer({ change: "moved", design });
  editor.accept();
  shows(editor.state.design, ". 1");
});

Deno.test("duplicating repeats the step by which the last copy was moved", () => {
  const editor = open("N>╴ ./. . ./. . ./. . ./. . ./. . .", "select");
  editor.letWiresFollow(false);
  drag(editor, [2, 0], [0, 0]);
  editor.duplicate();
  drag(editor, [0, 1], [0, 2]);
  editor.duplicate();
  shows(editor.state.design, "N>╴ ./. . ./N>╴ ./. . ./N>╴ ./. . .");
  editor.duplicate();
  assert.equal(editor.state.tool.kind, "place");
});

Deno.test("a finger places where it taps, and above itself when it drags", () => {
  const editor = open(". ./. ./. .", "one");
  for (const to of [{ x: 0.6, y: 2.6 }, { x: 1.5, y: 2.5 }]) {
    editor.press({ x: 0.5, y: to.x > 1 ? 1.5 : 2.5 }, { lift: 2 });
    editor.move(to);
    editor.release();
  }
  shows(editor.state.design, ". 1/. ./1 .");
});

Deno.test("workbench pins need names of their own, and fit in a word", () => {
  let design = board(". ./. .");
  for (const name of "abcd") design = addPin(design, { name, dir: "in", width: 8 });
  assert.equal(design.pins.reduce((bits, pin) => bits + pinWidth(pin), 0), 32);
  assert.equal(signature(design).problems, 0);
  assert.equal(addPin(design, { name: "e", dir: "in" }).code, "too-many-bits");
  assert.equal(renamePin(design, design.pins[0], "b").code, "pin-name");
});
