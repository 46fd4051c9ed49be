import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { Specification } from "../lib/game/stage.ts";
import { readableRuns } from "../lib/game/verify/readable.ts";
import { CHAPTER_PLAN, TRICK_PLAN } from "./chapters.ts";
import { ALL_STAGES, CHAPTERS, findStage } from "./index.ts";

const PUBLISHED = [
  "not nand and or xor",
  "selector switch half-adder full-adder neg8 zero8 selector8 add8 inc8 sub8",
  "logic8 arith8 alu8 cond8",
  "sr-latch d-latch dff register-bit register8 counter8 ram4",
  "control8 cpu8",
].map((chapter) => chapter.split(" "));

Deno.test("the published stages keep their chapters and their order", () => {
  const isPublished = (id) => PUBLISHED.flat().includes(id);
  const chapters = CHAPTERS.map(({ stages }) => stages.map(({ id }) => id).filter(isPublished));
  assert.deepEqual(chapters.filter((ids) => ids.length > 0), PUBLISHED);
});

Deno.test("every stage's folder bears its id, is in one chapter, and states the stage twice", () => {
  const has = (folder, file) => existsSync(new URL(`${folder}/${file}`, import.meta.url));
  const folders = readdirSync(import.meta.dirname).filter((folder) => has(folder, "stage.ts"));
  const planned = [...CHAPTER_PLAN.flatMap(({ stages }) => stages), ...TRICK_PLAN];
  assert.deepEqual(folders.toSorted(), planned.toSorted());
  assert.deepEqual(ALL_STAGES.map(({ id }) => id), planned);
  assert.deepEqual(folders.filter((folder) => !has(folder, "stage.test.ts")), []);
});

Deno.test("the legal steps are the published ones", () => {
  const stepsFrom = (id: string, before: number) => {
    const spec = new Specification(findStage(id)!);
    return [...Array(2 ** spec.inputs.bits).keys()].filter((to) =>
      to !== before && spec.allowsStep(before, to)
    );
  };
  assert.deepEqual(stepsFrom("xor", 0b00), [0b01, 0b10, 0b11]);
  assert.deepEqual(stepsFrom("sr-latch", 0b10), [0b00]);
  assert.deepEqual(stepsFrom("d-latch", 0b10), [0b00, 0b11]);
  assert.deepEqual(stepsFrom("register-bit", 0b000), [0b001, 0b010, 0b100, 0b110]);
  assert.deepEqual(stepsFrom("register-bit", 0b001), [0b000, 0b011, 0b101, 0b111]);
});

Deno.test("every run that a player is shown is legal, and the CPU has three", () => {
  for (const stage of ALL_STAGES) {
    const spec = new Specification(stage), runs = readableRuns(spec);
    assert.equal(runs.length, stage.id === "cpu8" ? 3 : 1);
    for (const run of runs) {
      assert.equal(run[0], 0, stage.id);
      assert.ok(run.slice(1).every((inputs, i) => spec.allowsStep(run[i], inputs)), stage.id);
    }
  }
});
