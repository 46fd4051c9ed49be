import { FileError, parseSave } from "./file.ts";
import { planMerge } from "./merge.ts";
import type { Store } from "./store.ts";

export const LEGACY_KEY = "cpu.kbn.one/save";
const PICKED_UP = "legacy-picked-up";

/**
 * Takes in the single-key save of cpu.kbn.one, once, and leaves it as it was.
 * Returns its text if some of it could not be taken in, so that it can be offered to the player.
 */
export function pickUpLegacySave(store: Store): string | undefined {
  const text = store.entries.storage?.getItem(LEGACY_KEY);
  if (!text || store.entries.get(PICKED_UP)) return undefined;
  try {
    const save = parseSave(text);
    if (store.add(planMerge(store.refresh(), save).additions)) return text;
    store.entries.set(PICKED_UP, "1");
    return save.damage.length ? text : undefined;
  } catch (error) {
    if (error instanceof FileError) return text;
    throw error;
  }
}
