import assert from "node:assert/strict";
import { findReference } from "../../stages/references.ts";
import { parseBoardText } from "../game/board-text.ts";
import { area, cellKey, lookupIn, sideLength, SIDES } from "../game/model.ts";
import { ORIENTATIONS, UPRIGHT } from "../game/orientation.ts";
import { Random } from "../game/random.ts";
import { partOf } from "../game/testing/boards.ts";
import { finish } from "../game/verify/report.ts";
import { wire } from "../game/wiring.ts";
import { compact } from "./compact.ts";
import { sameCircuit } from "./testing.ts";

const chip = (id, width, height, slots) =>
  partOf(id, {
    width,
    height,
    cells: {},
    placements: [],
    pins: slots.map(([side, index], i) => ({ name: "abc"[i], dir: "in", side, index, width: i ? 1 : 8 })),
  });
const parts = lookupIn([
  chip("chip", 2, 2, [["w", 0], ["n", 1], ["e", 1]]),
  chip("smaller", 1, 1, [["s", 0], ["e", 0], ["n", 0]]),
  chip("larger", 5, 3, [["n", 0], ["n", 1], ["n", 2]]),
  chip("blank", 2, 1, []),
]);
const jobOf = (design, more = {}) => ({
  design,
  parts,
  replacements: new Map(),
  maxSide: 512,
  isTop: true,
  ...more,
});

/** Anything that leaves the board well formed is thrown on, so most of it dangles, loops or touches by chance. */
function awkwardBoard(random) {
  let design = {
    width: 1 + random.below(7),
    height: 1 + random.below(9),
    cells: {},
    placements: [],
    pins: [],
  };
  const add = (more) => {
    if (!wire({ ...design, ...more }, parts).problems.length) design = { ...design, ...more };
  };
  const somewhere = () => ({ x: random.below(design.width), y: random.below(design.height) });
  for (let i = random.below(9); i > 0; i--) {
    const componentId = random.pick(["relay-on", "relay-off", "one", "split", "chip", "chip", "blank"]);
    add({
      placements: [...design.placements, { componentId, ...somewhere(), ...random.pick(ORIENTATIONS) }],
    });
  }
  for (let i = random.below(9); i > 0; i--) {
    const side = random.pick(SIDES), index = random.below(sideLength(design, side));
    add({
      pins: [...design.pins, { name: `p${i}`, dir: "in", side, index, width: random.below(5) ? 1 : 8 }],
    });
  }
  for (let i = 2 * area(design); i > 0; i--) {
    const [n, e, s, w] = SIDES.map(() => random.below(3) > 0), bus = random.below(5) === 0;
    const cell = random.below(4) ? { kind: "wire", n, e, s, w, bus } : { kind: "cross", busNS: bus };
    add({ cells: { ...design.cells, [cellKey(somewhere())]: cell } });
  }
  return design;
}

Deno.test("no layout of an awkward board changes a connection, whatever is put in for its parts", () => {
  const random = new Random(7);
  for (let i = 0; i < 60; i++) {
    const design = awkwardBoard(random);
    const replacements = new Map([["chip", random.pick(["chip", "smaller", "larger"])]]);
    const work = compact(jobOf(design, { replacements })), seen = new Set();
    let step;
    do {
      step = work.next();
      seen.add(step.done ? step.value : step.value.design);
    } while (!step.done);
    assert.ok(step.value, `board ${i} has no layout`);
    seen.delete(undefined);
    for (const layout of seen) assert.ok(sameCircuit(design, layout, parts, replacements), `board ${i}`);
    assert.ok(
      step.value.placements.every(({ componentId }) =>
        !replacements.has(componentId) || componentId === replacements.get(componentId)
      ),
    );
    if (replacements.get("chip") === "chip") assert.ok(area(step.value) <= area(design), `board ${i} grew`);
  }
});

Deno.test("the test of connections sees a cut wire, a new touch and another part", () => {
  const board = (row) => parseBoardText(`in a@n1\nout out@e0\n${row}\n. . . `), before = board("1 N>──");
  assert.ok(sameCircuit(before, before, parts));
  assert.ok(!sameCircuit(before, board("1 N>. "), parts));
  assert.ok(!sameCircuit(board("1 N>. "), before, parts));
  assert.ok(!sameCircuit(before, board("1 F>──"), parts));
});

Deno.test("a board shrinks round smaller parts, the same each time, and keeps its names", () => {
  const par = findReference("par:full-adder").design;
  const key = Object.keys(par.cells).find((key) => par.cells[key].kind === "wire");
  const design = {
    ...par,
    placements: par.placements.map((placement, i) => ({ ...placement, label: `half ${i}` })),
    cells: { ...par.cells, [key]: { ...par.cells[key], label: "sum" } },
  };
  const job = jobOf(design, {
    parts: findReference,
    replacements: new Map([["par:half-adder", "record:half-adder"]]),
  });
  const result = finish(compact(job));
  assert.ok(area(result) <= area(par) / 2);
  assert.deepEqual(result.placements.map(({ label }) => label), ["half 0", "half 1"]);
  assert.deepEqual(finish(compact(job)), result);
});

Deno.test("a wire keeps its name", () => {
  const design = parseBoardText("in a@w0\nout b@e0\n──────");
  design.cells["1,0"] = { ...design.cells["1,0"], label: "through" };
  assert.deepEqual(Object.values(finish(compact(jobOf(design))).cells).map(({ label }) => label), [
    "through",
  ]);
});

Deno.test("the largest board, with hundreds of relays strewn in chains, comes down to a small part of itself", () => {
  const cells = {}, placements = [], straight = { kind: "wire", n: false, e: true, s: false, w: true };
  for (let row = 0; row < 30; row++) {
    for (let x = 0; x < 512; x++) {
      if (x % 50 === row) placements.push({ componentId: "relay-on", x, y: row * 17, ...UPRIGHT });
      else cells[cellKey({ x, y: row * 17 })] = straight;
    }
  }
  const design = {
    width: 512,
    height: 512,
    cells,
    placements,
    pins: [{ name: "a", dir: "in", side: "w", index: 0 }],
  };
  const result = finish(compact(jobOf(design)));
  assert.ok(sameCircuit(design, result, parts));
  assert.ok(area(result) < 2 * placements.length, `${area(result)}`);
});

Deno.test("there is no layout of a malformed board, with a part of other pins, or past the limit", () => {
  const lone = {
    width: 2,
    height: 2,
    cells: {},
    pins: [],
    placements: [{ componentId: "chip", x: 0, y: 0, ...UPRIGHT }],
  };
  assert.equal(finish(compact(jobOf({ ...lone, width: 1 }))), undefined);
  assert.equal(finish(compact(jobOf(lone, { replacements: new Map([["chip", "blank"]]) }))), undefined);
  assert.equal(
    finish(compact(jobOf(lone, { replacements: new Map([["chip", "larger"]]), maxSide: 4 }))),
    undefined,
  );
});
