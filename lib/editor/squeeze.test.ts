// The squeezing tools, fed pointer events and commands with no DOM.
import assert from "node:assert/strict";
import fc from "fast-check";
import { makeBoardText, parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { area, lookupIn, makePart, pinWidth } from "../game/model.ts";
import { ORIENTATIONS, orientSize } from "../game/orientation.ts";
import { Random } from "../game/random.ts";
import { randomBoard } from "../game/testing/boards.ts";
import { findStage } from "../../stages/index.ts";
import { Refusal } from "./edit.ts";
import { Editor } from "./editor.ts";
import { fragmentOfPart } from "./fragment.ts";
import { chordOf } from "./keys.ts";
import { insertLine, removeLine, spareLines, trim } from "./lines.ts";
import { swap } from "./swap.ts";
import { unpack } from "./unpack.ts";
import { addPin, renamePin } from "./workbench.ts";

/** Rows are parted by "/". */
const board = (text) => parseBoardText(text.replaceAll("/", "\n"));
const part = (id, design) => makePart({ id, name: id, stageId: "not", createdAt: "" }, design);
const PARTS = [
  part("small", board("in a@n1/out out@e0/1 N>")),
  part("flipped", board("in a@s1/out out@e0/1 n>")),
  part("large", board("in a@n1/out out@e1/. │ ./1 N>──")),
];
const bench = { parts: lookupIn(PARTS), maxSide: 64 };
const shows = (design, text) =>
  assert.equal(makeBoardText(design, bench.parts), makeBoardText(board(text), bench.parts));

function open(design, kind) {
  const editor = new Editor(typeof design === "string" ? board(design) : design, bench, {
    changed() {},
    pinPressed() {},
  });
  editor.choose({ kind });
  return editor;
}

function drag(editor, ...points) {
  const [first, ...rest] = points.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  editor.press(first);
  for (const point of rest) editor.move(point);
  editor.release();
}

/** The circuit, whatever its layout: its relays and constants and pins, with nets numbered as they come. */
function signature(design, parts = bench.parts) {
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
    }, bench);
    assert.deepEqual(signature(padded), before);
    assert(area(trim(padded, bench)) <= area(design));
    assert.deepEqual(signature(trim(padded, bench)), before);
    for (const line of spareLines(padded, bench)) {
      assert.deepEqual(signature(removeLine(padded, line, bench)), before);
      removed++;
    }
  });
  assert(removed > 500);
});

Deno.test("a line that keeps two things apart, or carries a wire along it, is not spare", () => {
  assert.deepEqual(spareLines(board("1 . N>"), bench), []);
  assert.deepEqual(spareLines(board("in a@w0/out q@e0/──/. "), bench), [{ kind: "row", index: 1 }]);
  shows(trim(board("1 . . . N>"), bench), "1 . N>");
  assert.equal(insertLine(board("A = small/A>::"), { kind: "column", index: 1 }, bench).code, "in-the-way");
});

Deno.test("unpacking keeps the circuit, or says what would join", () => {
  const outcomes = { same: 0, refused: 0 };
  randomBoards((inner, random) => {
    const chip = part("chip", inner), parts = lookupIn([chip]), orientation = random.pick(ORIENTATIONS);
    const { width, height } = orientSize(inner, orientation),
      placement = { componentId: "chip", x: 1, y: 1, ...orientation };
    const design = { width: width + 2, height: height + 2, cells: {}, placements: [placement], pins: [] };
    for (let y = 1; y <= height; y++) {
      design.cells[`0,${y}`] = { kind: "wire", n: true, s: true, e: true, w: false };
      design.cells[`${width + 1},${y}`] = { kind: "cross" };
    }
    const result = unpack(design, placement, chip, { ...bench, parts });
    if (result instanceof Refusal) assert.equal(result.code, "would-join");
    else assert.deepEqual(signature(result.design, parts), signature(design, parts));
    outcomes[result instanceof Refusal ? "refused" : "same"]++;
  });
  assert(outcomes.same > 50 && outcomes.refused > 50, JSON.stringify(outcomes));
});

Deno.test("connecting routes round parts and across wires, as a bus where the ends are", () => {
  const editor = open("in a@w0 b@n1/out q@s1/. │ . . ./. │ . N>./. │ . . .", "connect");
  drag(editor, [-1, 0], [3, 0.6]);
  shows(editor.state.design, "in a@w0 b@n1/out q@s1/──+───┐ ./. │ . N>./. │ . . .");
  const buses = open("in a:8@w0/out q:8@e0 b@e1/. 1 ./. . .", "connect");
  drag(buses, [-1, 0], [3, 1]);
  assert.equal(buses.state.refusal.code, "bus-meets-single");
  drag(buses, [-1, 0], [3, 0]);
  shows(buses.state.design, "in a:8@w0/out q:8@e0 b@e1/┓ 1 ┏━/┗━━━┛");
  drag(buses, [1, -0.4], [3, 1]);
  assert.equal(buses.state.refusal.code, "no-route");
});

Deno.test("connecting joins a wire wherever there is room, and takes a terminal that was just missed", () => {
  const editor = open("out q@e0/N>────/N>. .", "connect");
  drag(editor, [0.3, 1], [2, 0]);
  shows(editor.state.design, "out q@e0/N>┬───/N>┘ .");
  drag(editor, [0.3, 1], [2, 0]);
  shows(editor.state.design, "out q@e0/N>┬───/N>┘ .");
  const missed = open("in a@w0/. . . N>", "connect");
  drag(missed, [-1, 0], [2, 0]);
  shows(missed.state.design, "in a@w0/──────N>");
});

Deno.test("connecting leaves a way out for the terminals that have no wire yet", () => {
  const lanes = [0, 1, 2, 3, 4, 5, 6, 7],
    at = (componentId, x, y, mirror = false) => ({ componentId, x, y, rotation: 0, mirror });
  for (const top of [2, 5, 9]) {
    const placements = [
      at("split", 3, top),
      at("split", 3, 24),
      at("split", 34, 3 * top, true),
      ...lanes.map((i) => at("relay-off", 18, 2 + 5 * i)),
    ];
    const editor = open({ width: 38, height: 44, cells: {}, pins: [], placements }, "connect");
    for (const i of lanes) {
      const y = 2 + 5 * i;
      for (
        const ends of [[[3.4, top + i], [18, y - 0.4]], [[3.4, 24 + i], [17.6, y]], [[18.4, y], [
          33.6,
          3 * top + i,
        ]]]
      ) {
        drag(editor, ...ends);
        assert.equal(editor.state.refusal, undefined, `${top}: ${ends}`);
      }
    }
  }
});

const WIRED = "in a@w0/out out@e2/────┐ . . ./. . │ . . ./1 ──N>──────/. . . . . .";

Deno.test("a moved part takes its wires along, unless told not to", () => {
  for (const to of [[3, 2], [4, 1], [2, 3], [1, 2], [3, 3]]) {
    const editor = open(WIRED, "select");
    drag(editor, [2, 2], to);
    assert.deepEqual(signature(editor.state.design).pins, signature(board(WIRED)).pins);
    assert.equal(new Expander(bench.parts).board(editor.state.design).netCount, 3, String(to));
  }
  const editor = open(WIRED, "select");
  editor.letWiresFollow(false);
  drag(editor, [2, 2], [2, 3]);
  assert.deepEqual(editor.state.design.cells, board(WIRED).cells);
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

Deno.test("a swap drops straight in, is rewired, or shows what is in the way", () => {
  const wired = board("in a@n1/out out@e1/A = large/A>::::. ./::::::────");
  const smaller = swap(wired, wired.placements, "small", bench);
  assert.deepEqual([smaller.dropsIn, smaller.loose], [false, []]);
  assert.deepEqual(signature(smaller.design), signature(wired));

  const tight = board("in a@n1/out out@e0/A = small/A>::/1 1");
  const flipped = swap(tight, [tight.placements[0]], "flipped", bench);
  assert(flipped.dropsIn);
  assert.deepEqual(signature(flipped.design), signature(tight));
  assert(swap(tight, [tight.placements[0]], "large", bench).refusal);
});

Deno.test("an offer changes nothing until it is accepted", () => {
  const editor = open("1 .", "select"), design = board(". 1");
  editor.offer({ design });
  editor.escape();
  editor.accept();
  shows(editor.state.design, "1 .");
  editor.offer({ design });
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
  const editor = open(". ./. ./. .", "wire");
  editor.choose({ kind: "place", fragment: fragmentOfPart("one", bench) });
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

Deno.test("shortcuts follow the label on Latin keyboards, and the place on others", () => {
  const chord = (key, code, more = {}) =>
    chordOf({ key, code, ctrlKey: false, metaKey: false, shiftKey: false, ...more });
  assert.equal(chord("w", "KeyZ"), "W"); // AZERTY
  assert.equal(chord("&", "Digit1"), "1");
  assert.equal(chord(",", "KeyM"), ",");
  assert.equal(chord("?", "KeyM", { shiftKey: true }), "?");
  assert.equal(chord("z", "KeyY", { ctrlKey: true }), "Ctrl+Z"); // QWERTZ
  assert.equal(chord("к", "KeyR"), "R"); // Cyrillic
  assert.equal(chord("?", "Digit7", { shiftKey: true }), "?");
  assert.equal(chord("Я", "KeyZ", { metaKey: true, shiftKey: true }), "Ctrl+Shift+Z");
  assert.equal(chord("Process", "KeyF"), "F"); // Japanese IME
  assert.equal(chord("ｒ", "KeyR"), "R");
  assert.equal(chord("Process", "Slash", { shiftKey: true }), "?");
});
