import assert from "node:assert/strict";
import { LANGUAGES } from "../lib/i18n/language.ts";
import { BONUS_PACK } from "./bonus-pack.ts";
import { ALL_STAGES } from "./index.ts";
import { stagesOfPacks } from "../lib/catalogue/of-pack.ts";
import { loadGameText, loadHints, taskOf } from "./text.ts";
import { WORKBENCH } from "./workbench.ts";

Deno.test("every stage has its task and hints in every language, and none is an untranslated copy", async () => {
  const seen = new Map();
  for (const language of LANGUAGES) {
    const text = await loadGameText(language, "cpu8"), hints = await loadHints(language);
    for (const stage of ALL_STAGES) {
      const words = { ...taskOf(stage, text), ...hints[stage.id] };
      for (const key of ["task", "why", "nudge", "plan", "caption"]) {
        const place = `${key} in stages/${stage.id}/${language}`, said = `${stage.id} ${words[key]}`;
        assert.ok(words[key], `no ${place}`);
        assert.ok(!seen.has(said), `${place} is the same as ${seen.get(said)}`);
        seen.set(said, place);
      }
    }
  }
});

Deno.test("the workbench and a pack's stages have tasks, and a pack falls back to English", async () => {
  const text = await loadGameText("ja"), [majority] = stagesOfPacks([BONUS_PACK]);
  assert.match(taskOf(WORKBENCH, text).task, /^テストのない/);
  assert.equal(taskOf(majority, text).why, "ボーナスパック");
  assert.match(taskOf(majority, { ...text, language: "tlh" }).task, /^Make `out` 1/);
});
