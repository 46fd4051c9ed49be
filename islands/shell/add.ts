import { MAX_PARTS } from "../../lib/game/limits.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { type Merge, planMerge } from "../../lib/save/merge.ts";
import type { Save } from "../../lib/save/save.ts";
import { store } from "./save.ts";
import { text } from "./settings.ts";

/** Merges a save into the library, whole or not at all. Gives what was merged, or the reason why not. */
export function addToLibrary(save: Save): Merge | string {
  const merge = planMerge(store.refresh(), save), refusal = store.add(merge.additions);
  if (refusal === "too-many-parts") {
    return describeFileProblem(text.value, { code: refusal, limit: MAX_PARTS });
  }
  return refusal ? text.value.library.storageFull : merge;
}
