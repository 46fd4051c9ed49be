import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { judgePart } from "../../cli/packs.ts";
import { BONUS_PACK } from "../../stages/bonus-pack.ts";
import { SELF_HOLDING_RELAY } from "../../stages/demos.ts";
import { parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { makePart } from "../game/model.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { verify } from "../game/verify/verify.ts";
import { parseSave } from "../save/file.ts";
import { makeSave } from "../save/make-file.ts";
import { planMerge } from "../save/merge.ts";
import { scratchStore } from "../save/store.ts";
import { partVerdictKey } from "../save/verdict-cache.ts";
import { stageOfPack } from "./behaviour.ts";
import { capture } from "./capture.ts";
import { PACK_FORMAT, packIdOf, stageIdOf } from "./pack.ts";
import { checkBoards, packOf } from "./read.ts";

const AND = parseBoardText("in a@n0 b@w0\nout out@e0\nF>"),
  OR = parseBoardText("in a@n1 b@s1\nout out@e0\n1 F>┬─\n1 f>┘");
const stageWith = (behaviour, more = {}) => ({
  name: "S",
  task: "",
  inputs: [{ name: "a" }, { name: "b" }],
  outputs: [{ name: "out" }],
  maxSide: 64,
  behaviour,
  ...more,
});
const packWith = (...stages) => ({ format: PACK_FORMAT, version: 1, name: "P", stages });
const circuitOf = (design) => new Expander(() => undefined).board(design);
const verdictOf = (stage, design) => verify(stageOfPack("", stage), circuitOf(design)).verdict;
const refusal = (json) => {
  try {
    packOf(json);
  } catch ({ problem }) {
    return problem.flaw ?? problem;
  }
};

Deno.test("a table checks what it lists, and leaves its don't-cares free", () => {
  const verdicts = (...table) => [AND, OR].map((board) => verdictOf(stageWith({ table }), board));
  assert.deepEqual(verdicts("0 0 > 0", "1 1 > 1"), ["pass", "pass"]);
  assert.deepEqual(verdicts("0 - > 0", "1 0 > -", "11>1"), ["pass", "wrong-output"]);
  assert.deepEqual(verdicts("- 1 > 1"), ["wrong-output", "pass"]);
});

Deno.test("a wide table is held only once its stage is played", () => {
  const inputs = [..."xy"].map((name) => ({ name, width: 8 }));
  const { behaviour } = stageOfPack("", stageWith({ table: [`1${"-".repeat(15)}>1`] }, { inputs }));
  assert.equal(Object.getOwnPropertyDescriptor(behaviour, "table").value, undefined);
  assert.deepEqual([0x7fff, 0x8000].map((row) => behaviour.table.checked[row]), [0, 1]);
  assert.equal(behaviour.table, behaviour.table);
});

Deno.test("sequences check a board from power-on, each on its own", () => {
  const latch = parseBoardText(SELF_HOLDING_RELAY),
    pins = { inputs: [{ name: "s" }, { name: "r" }], outputs: [{ name: "q" }] };
  const verdict = (...sequences) => verdictOf(stageWith({ sequences }, pins), latch);
  assert.equal(verdict(["00>0", "10>1", "00>1"], ["00>0", "00>0"], ["10>1"]), "pass");
  assert.equal(verdict(["00>0", "10>1", "00>1"], ["00>0", "10>-", "00>-", "01>1"]), "wrong-output");
});

Deno.test("a captured circuit passes its own stage, and a different one doesn't", () => {
  assert.deepEqual([AND, OR].map((board) => verdictOf(stageWith(undefined, capture(circuitOf(OR))), board)), [
    "wrong-output",
    "pass",
  ]);
  const { lookup } = readFixture("rules"),
    [flipFlop, latch] = ["four-relay-flip-flop", "latch-handed-in-as-flip-flop"].map((id) =>
      lookup(id).design
    );
  const stage = stageWith(undefined, capture(circuitOf(flipFlop)));
  assert.deepEqual([flipFlop, latch].map((board) => verdictOf(stage, board)), ["pass", "wrong-output"]);
});

Deno.test("a bad pack is refused by its cause", async () => {
  assert.deepEqual(refusal({ format: PACK_FORMAT, version: 3, name: "Later", levels: [] }), {
    code: "newer-pack",
    pack: "Later",
    version: 3,
  });
  assert.deepEqual(refusal(packWith(stageWith({ table: ["00>0", "0>1"] }))), {
    code: "bad-row",
    row: 2,
    inputs: 2,
    outputs: 1,
  });
  assert.deepEqual(refusal(packWith(stageWith({ table: ["0->0", "-1>1"] }))), {
    code: "conflicting-row",
    row: 2,
  });
  assert.deepEqual(refusal(packWith(stageWith({ sequences: [["00>0"], ["00>1"]] }))), {
    code: "conflicting-row",
    row: 2,
  });
  assert.equal(
    refusal(packWith(stageWith({ table: ["00>0"] }, { outputs: [{ name: "a" }] }))).code,
    "repeated-pin",
  );
  const buses = [..."xyz"].map((name) => ({ name, width: 8 }));
  assert.equal(refusal(packWith(stageWith({ table: ["0>0"] }, { inputs: buses }))).code, "too-many-bits");
  assert.equal(
    refusal(packWith(stageWith({ table: Array(99).fill(`${"-".repeat(16)}>0`) }, { inputs: buses.slice(1) })))
      .code,
    "too-many-rows",
  );
  assert.equal(refusal(packWith(stageWith({ code: "alert(1)" }))).path, "stages[0].behaviour");
  await assert.rejects(checkBoards(packWith(stageWith({ table: ["01>1"] }, { board: AND })), judgePart), {
    problem: { code: "failing-board", stage: "S" },
  });
});

Deno.test("a stage is named by its content, and can't take the id of one of ours", () => {
  const stage = stageWith({ table: ["11>1"] }), id = stageIdOf(stage);
  assert.match(stageIdOf({ ...stage, id: "and", name: "AND" }), /^pack:[\da-f]{32}$/);
  assert.equal(stageIdOf({ ...stage, board: AND, behaviour: { table: ["1 1 > 1"] } }), id);
  assert.equal(
    stageIdOf({ ...stage, task: "ゲート".normalize("NFD") }),
    stageIdOf({ ...stage, task: "ゲート" }),
  );
  for (const edit of [{ behaviour: { table: ["11>0"] } }, { maxSide: 3 }, { task: "Other" }]) {
    assert.notEqual(stageIdOf({ ...stage, ...edit }), id);
  }
});

Deno.test("packs travel with the save, and removing one keeps its parts", () => {
  const pack = packWith(stageWith({ table: ["11>1"] })), store = scratchStore([]);
  const part = makePart({ id: "p", name: "p", stageId: stageIdOf(pack.stages[0]), createdAt: "" }, AND);
  const file = makeSave({ parts: [part], drafts: [], packs: [pack], unknown: new Map() }, new Map());
  for (let i = 0; i < 2; i++) store.add(planMerge(store.refresh(), parseSave(file)).additions);
  assert.equal(makeSave(store.refresh().toSave(), new Map()), file);
  const key = partVerdictKey(store.refresh(), "p", () => true);
  store.remove([`pack/${packIdOf(pack)}`]);
  assert.deepEqual([store.refresh().packs.size, store.refresh().part("p")], [0, part]);
  assert.notEqual(partVerdictKey(store.refresh(), "p", () => false), key);
});

Deno.test("the bonus pack has five stages whose boards pass", async () => {
  assert.equal(
    packOf(JSON.parse(JSON.stringify(BONUS_PACK))).stages.filter((stage) => stage.board).length,
    5,
  );
  await checkBoards(BONUS_PACK, judgePart);
});

Deno.test("the frozen program and pack entries open, under the same stage id", () => {
  const { entries, stageId } = JSON.parse(readFileSync("fixtures/stored/program-and-pack-1.json", "utf8"));
  const { programs, packs, damaged } = scratchStore(entries).refresh();
  assert.deepEqual([...programs.values()], [{ id: "p", name: "答え", source: "D = 42\n" }]);
  assert.deepEqual([[...packs.values()][0].stageIds, damaged.size], [[stageId], 0]);
});
