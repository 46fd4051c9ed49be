import { MAX_PARTS } from "../../lib/game/limits.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { type Merge, planMerge } from "../../lib/save/merge.ts";
import type { Save } from "../../lib/save/save.ts";
import { store } from "./save.ts";
import { text } from "./settings.ts";

/** Stores the additions of a merge, whole or not at all. Gives the reason if not. */
export function addPlanned(additions: Save): string | undefined {
  const refusal = store.add(additions);
  if (refusal === "too-many-parts") {
    return describeFileProblem(text.value, { code: refusal, limit: MAX_PARTS });
  }
  return refusal && text.value.library.storageFull;
}

/** Merges a save into the library. Gives what was merged, or the reason why not. */
export function addToLibrary(save: Save): Merge | string {
  const merge = planMerge(store.refresh(), save);
  return addPlanned(merge.additions) ?? merge;
}
