import assert from "node:assert/strict";
import { findStage } from "../../stages/index.ts";
import { parseBoardText } from "./board-text.ts";
import { Expander } from "./circuit.ts";
import type { Design, Part } from "./model.ts";
import { boardAround, judge, partOf } from "./testing/boards.ts";

const NOT = parseBoardText("in a@n1\nout out@e0\n1 N>");
const not = partOf("not", NOT);

function assertInvalid(code: string, board: Design | string, parts: Part[] = [], stageId = "workbench") {
  const design = typeof board === "string" ? parseBoardText(board) : board;
  const { verdict, problems } = judge(findStage(stageId), design, parts);
  assert.deepEqual([verdict, problems[0]?.code], ["invalid", code]);
}

Deno.test("things may not overlap", () => {
  assertInvalid("overlap", { ...NOT, placements: [...NOT.placements, NOT.placements[0]] });
  assertInvalid("overlap", "A = not\nA>──", [not]);
  assertInvalid("overlap", "A = not\nA>1", [not]);
});

Deno.test("things may not leave the board", () => {
  assertInvalid("off-board", "S>");
  assertInvalid("off-board", "A = not\nAv.", [not]);
  assertInvalid("off-board", { ...NOT, placements: [{ ...NOT.placements[0], x: -1 }] });
  for (const key of ["2,0", "0,1", "-1,0", "00,0", "0.5,0", "x"]) {
    assertInvalid("off-board", { ...NOT, placements: [], cells: { [key]: { kind: "cross" } } });
  }
  assertInvalid("pin-off-board", "in a@e1\n. .");
  assertInvalid("pin-off-board", { ...NOT, pins: [{ ...NOT.pins[0], index: -1 }] });
});

Deno.test("a bus terminal may not face a single one, but may face nothing", () => {
  for (const text of ["━━──", "━━N>", "1 ━━", "━━+", "━━╂", "in a@w0\n━━", "in a:8@w0\n──"]) {
    assertInvalid("bus-meets-single", text);
  }
  for (const text of ["━━│", "━━┿", "──╂", "1 ┃", "━━n^"]) {
    assert.equal(judge(undefined, parseBoardText(text)).verdict, "untested", text);
  }
});

Deno.test("pins may not share a slot or a name", () => {
  assertInvalid("pins-share-slot", "in a@n0\nout b@n0\n.");
  assertInvalid("pins-share-name", "in a@n0\nout a@s0\n.");
});

Deno.test("a part must be there, well formed, true to its board and not inside itself", () => {
  const board = boardAround(not);
  assertInvalid("missing-part", board);
  assertInvalid("missing-part", boardAround(partOf("outer", board)), [partOf("outer", board)]);
  assertInvalid("malformed-part", board, [partOf("not", { ...NOT, cells: { "0,0": { kind: "cross" } } })]);
  assertInvalid("contains-itself", board, [partOf("not", board)]);
  assertInvalid("contains-itself", board, [
    partOf("not", boardAround(partOf("b", board))),
    partOf("b", board),
  ]);
  const [a, out] = NOT.pins;
  const misstated: Partial<Part>[] = [{ width: 3 }, { height: 2 }, { pins: [out] }];
  for (const change of [{ name: "b" }, { dir: "out" }, { side: "s" }, { index: 0 }, { width: 8 }] as const) {
    misstated.push({ pins: [{ ...a, ...change }, out] });
  }
  for (const change of misstated) {
    const part = { ...not, ...change };
    assertInvalid("malformed-part", boardAround(part), [part]);
    assert.equal(new Expander(() => part).part(part).problems[0].code, "misstated-part");
  }
});

Deno.test("a placed part's own stage and verdict don't matter", () => {
  const part = { ...not, stageId: "cpu8", pins: NOT.pins.toReversed() };
  assert.equal(judge(findStage("not"), boardAround(part), [part]).verdict, "pass");
});

Deno.test("the pins must be exactly the stage's", () => {
  for (
    const pins of [
      "in a@n0",
      "in b@n0\nout out@s0",
      "in a@n0 out@s0",
      "in a:8@n0\nout out@s0",
      "in a@n0 b@e0\nout out@s0",
    ]
  ) {
    assertInvalid("wrong-pin", `${pins}\n.`, [], "not");
  }
});

Deno.test("a split carries lane i on cell i, in both directions", () => {
  const { pinNets } = new Expander(() => undefined).board(
    parseBoardText(`in a:8@w0\nout b:8@e0 c@s1\nS>──s<\n${"::──::\n".repeat(6)}::┬─::`),
  );
  const a = [...pinNets.get("a")!];
  assert.equal(new Set(a).size, 8);
  assert.deepEqual([...pinNets.get("b")!], a);
  assert.deepEqual([...pinNets.get("c")!], [a[7]]);
});

Deno.test("a board may be as large as its stage allows, and no larger", () => {
  for (const [stageId, limit] of [["not", 64], ["neg8", 256], ["cpu8", 512], ["workbench", 512]] as const) {
    const bare = { cells: {}, placements: [], pins: [] };
    const { problems } = judge(findStage(stageId), { ...bare, width: limit, height: limit });
    assert.deepEqual(problems.filter((problem) => problem.code !== "wrong-pin"), []);
    assertInvalid("too-large", { ...bare, width: limit + 1, height: 1 }, [], stageId);
    assertInvalid("too-large", { ...bare, width: 1, height: limit + 1 }, [], stageId);
  }
  assertInvalid("bad-size", { ...NOT, width: 0 });
  assertInvalid("bad-size", { ...NOT, height: -1 });
});

Deno.test("a board of a billion cells or more is invalid, alone or inside a part", () => {
  for (const side of [31_623, 1e9]) {
    const huge = { ...NOT, width: side, height: side };
    assertInvalid("too-large", huge);
    assertInvalid("off-board", boardAround(not), [partOf("not", huge)]);
    assertInvalid("malformed-part", boardAround(not), [{ ...not, design: huge }]);
  }
});

Deno.test("parts nest 64 deep and no deeper, however long the chain", () => {
  const chain = [not];
  while (chain.length < 100_000) chain.push(partOf(`p${chain.length}`, boardAround(chain.at(-1)!)));
  assert.equal(judge(findStage("not"), boardAround(chain[63]), chain.slice(0, 64)).verdict, "pass");
  assertInvalid("too-deep", boardAround(chain[64]), chain.slice(0, 65), "not");
  assertInvalid("too-deep", boardAround(chain.at(-1)!), chain, "not");
});

Deno.test("an expander that is full drops the parts that the next board doesn't use, and only those", () => {
  const other = partOf("other", NOT);
  const inside = (expander: Expander, part: Part) =>
    expander.board(boardAround(part)).instances[0].inside!.circuit;
  for (const [keptWeight, isKept] of [[undefined, true], [0, false]] as const) {
    const expander = new Expander((id) => id === "not" ? not : other, keptWeight);
    const first = inside(expander, not);
    assert.equal(inside(expander, not), first);
    inside(expander, other);
    assert.equal(inside(expander, not) === first, isKept);
    assert.deepEqual(inside(expander, not).relays, first.relays);
  }
});
