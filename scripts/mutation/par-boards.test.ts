import assert from "node:assert/strict";
import { ALL_STAGES } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { isSettled, tryMutants } from "./trial.ts";

const SAMPLE = 8;

for (const stage of ALL_STAGES) {
  const hasBus = [...stage.inputs, ...stage.outputs].some((pin) => pin.width === 8);
  Deno.test(`${hasBus ? "sampled" : "all"} mutants of the par board of ${stage.id} fail or behave the same`, () => {
    const { design } = findReference(`par:${stage.id}`);
    const selection = { mutations: ["drop", "flip", "cut"], sample: hasBus ? SAMPLE : undefined };
    const trials = [...tryMutants(stage, design, findReference, selection)];
    assert.deepEqual(trials.filter((trial) => !isSettled(trial)), []);
    // A bare split has nothing to mutate.
    assert(stage.id === "neg8" || trials.some(({ kind }) => kind === "fails"));
  });
}
