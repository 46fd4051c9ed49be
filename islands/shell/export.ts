import { computed, signal } from "@preact/signals";
import { download } from "../../lib/browser/files.ts";
import { makeSave } from "../../lib/save/make-file.ts";
import { originOf } from "../../lib/save/save.ts";
import { library, saveNow, store } from "./save.ts";
import { recall, remember } from "./settings.ts";
import { best } from "./verdicts.ts";

const justExported = signal(0);

/** How many of the player's own parts and drafts have been made or opened since the last export. */
export const unexported = computed(() => {
  const since = justExported.value || Number(recall("exported-at") ?? 0), { parts, drafts } = library.value;
  return [...parts.values()].filter(({ details }) =>
    originOf(details) === "own" && Date.parse(details.createdAt) > since
  ).length +
    [...drafts.values()].filter(({ openedAt }) => openedAt > since).length;
});

export function exportEverything(): void {
  saveNow();
  const day = new Date().toLocaleDateString("sv");
  download(`relay-cpu-${day}.json`, makeSave(store.refresh().toSave(), best.value), "application/json");
  remember("exported-at", String(justExported.value = Date.now()));
}
