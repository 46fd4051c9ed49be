import assert from "node:assert/strict";
import { BUILT_FROM } from "../../stages/generated/built-from.ts";
import { REFERENCES } from "../../stages/references.ts";
import { partFrom } from "../save/testing.ts";
import { paletteOf } from "./palette.ts";
import { openGame, settle } from "./testing.ts";

async function gameWith(parts) {
  const app = await openGame();
  for (const part of parts) app.parts.add(part);
  return app;
}
const palette = (app, stageId, wants = {}) =>
  paletteOf(app, {
    stageId,
    builtFrom: BUILT_FROM[stageId] ?? [],
    placed: [],
    matches: () => true,
    ...wants,
  });
const ids = (parts) => parts.map(({ id }) => id);
const EARLY = ["not", "nand", "and", "xor", "selector", "half-adder", "full-adder", "d-latch"];
const early = REFERENCES.filter(({ stageId }) => EARLY.includes(stageId));

Deno.test("the palette begins with what a stage is built from, then what is on the board, then goes back", async () => {
  const app = await gameWith(early);
  const order = (...args) =>
    palette(app, ...args).map(({ stageId, isLikely }) => stageId + (isLikely ? "!" : ""));
  assert.deepEqual(order("add8").slice(0, 2), ["full-adder!", "half-adder"]);
  assert.deepEqual(order("inc8", { placed: ["par:nand"] }).slice(0, 3), [
    "half-adder!",
    "nand!",
    "full-adder",
  ]);
  assert.deepEqual(order("xor").slice(0, 4), ["and", "nand", "not", "xor"]);
  assert.deepEqual(order("workbench"), EARLY);
});

Deno.test("a stage shows its smallest part and those on the board, and folds the rest", async () => {
  const app = await gameWith(early), adders = (wants) => palette(app, "add8", wants)[0];
  assert.deepEqual([ids(adders().shown), ids(adders().folded)], [["record:full-adder"], ["par:full-adder"]]);
  assert.deepEqual(ids(adders({ placed: ["par:full-adder"] }).shown), [
    "record:full-adder",
    "par:full-adder",
  ]);
  assert.deepEqual(ids(adders({ matches: ({ id }) => id.startsWith("par") }).shown), ["par:full-adder"]);
});

Deno.test("a smaller part that fails doesn't lead its stage", async () => {
  const pins = "in a@n1\nout out@e0\n";
  const app = await gameWith([partFrom("wrong", pins + "1 F>"), partFrom("right", pins + "1 N>──")]);
  while (app.verdicts.ofParts.value.size < 2) await settle();
  const [{ shown, folded }] = palette(app, "nand");
  assert.deepEqual([ids(shown), ids(folded)], [["right"], ["wrong"]]);
});

Deno.test("the workbench shows its latest helpers, ahead of stages that aren't likely", async () => {
  const helpers = [1, 2, 3, 4].map((day) => ({
    ...partFrom(`h${day}`, "1"),
    stageId: "workbench",
    createdAt: `2027-01-0${day}T00:00:00.000Z`,
  }));
  const [, { shown, folded }] = palette(await gameWith([...early, ...helpers]), "add8");
  assert.deepEqual([ids(shown), ids(folded)], [["h4", "h3", "h2"], ["h1"]]);
});
