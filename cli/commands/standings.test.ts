import assert from "node:assert/strict";
import { makePart } from "../../lib/game/model.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { stageIdOf } from "../../lib/packs/pack.ts";
import { defaultRule } from "../../lib/standings/rule.ts";
import { boardOf } from "../../lib/packs/read.ts";
import { BONUS_PACK } from "../../stages/bonus-pack.ts";
import { relayCpu } from "../test-support.ts";

const { lookup } = readFixture("rules"),
  majority = { ...BONUS_PACK.stages[0], name: "VOTE" },
  stageId = stageIdOf(majority);
const saveOf = (...components) => JSON.stringify({ version: 1, components, drafts: {}, best: { and: 0 } });
const files = {
  "花子.json": saveOf(lookup("and-in-one-cell")),
  "=b.json": saveOf(
    lookup("and-with-an-idle-one-beside-it"),
    makePart({ id: "m", name: "m", stageId, createdAt: "" }, majority.board),
  ),
  "bad.json": "{",
  "pack.json": JSON.stringify({ ...BONUS_PACK, stages: [majority] }),
  "bonus.json": saveOf(boardOf(BONUS_PACK.stages[0])),
  "rule.json": JSON.stringify(defaultRule(["and", stageId])),
};
const standings = (...args) => relayCpu(["standings", "花子.json", "=b.json", ...args], files);

Deno.test("standings ranks the readable files, by the default rule or a given one with its pack", () => {
  const order = ({ stdout }) =>
    JSON.parse(stdout).standings.map(({ rank, name, decidedBy }) => [rank, name, decidedBy]);
  const plain = standings("bad.json", "--json");
  assert.deepEqual([plain.status, order(plain)], [1, [[1, "花子", "area"], [2, "=b", "area"]]]);
  assert.match(JSON.parse(plain.stdout).badFiles[0].reason, /^The file is cut short/);
  assert.deepEqual(order(standings("--rule", "rule.json", "--pack", "pack.json", "--json")), [[
    1,
    "=b",
    "cleared",
  ], [2, "花子", "cleared"]]);
  assert.match(standings("--rule", "rule.json").stderr, /Add its pack first/);
  assert.match(standings("--csv").stdout, /^\uFEFFRank,.*\r\n1,花子,.*\r\n2,"'=b",/);
  assert.match(standings().stdout, /^1 .* 花子$/m);
});

Deno.test("verify judges a pack's stage only when it has the pack", () => {
  const verdict = (...args) =>
    JSON.parse(relayCpu(["verify", "=b.json", "--json", ...args], files).stdout)[1].verdict;
  assert.deepEqual([verdict(), verdict("--pack", "pack.json")], ["untested", "pass"]);
});

Deno.test("verify knows the bonus pack's stages without the pack", () => {
  assert.equal(JSON.parse(relayCpu(["verify", "bonus.json", "--json"], files).stdout)[0].verdict, "pass");
});
