import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { computed, signal } from "@preact/signals";
import { openStorage } from "../../lib/browser/storage.ts";
import { Entries, LEGACY_KEY, LEGACY_PICKED_UP } from "../../lib/save/entries.ts";
import { Library, Store } from "../../lib/save/store.ts";

const RETRY_MS = 5_000;

export const library = signal(new Library());
/** Changes only when the parts do, not with every stroke on a draft. */
export const parts = computed(() => library.value.parts);
export const allSaved = signal(true);
/** The text of an old save that could not all be taken in. */
export const unreadLegacySave = signal<string | undefined>(undefined);

/** There is none while a page is rendered at build time. */
export let store: Store;

// Not `randomUUID`, which is missing when a classroom serves the game over plain HTTP.
export const newId = (): string => bytesToHex(randomBytes(16));

const lastSaves = new Set<() => void>();

/** Has something saved if the page is hidden or left, until the result is called. */
export function beforeLeaving(save: () => void): () => void {
  lastSaves.add(save);
  return () => lastSaves.delete(save);
}

/** Saves whatever is waiting, and says whether everything is now stored. */
export function saveNow(): boolean {
  for (const save of lastSaves) save();
  store.entries.retry();
  return store.entries.allWritten;
}

export async function openSave(): Promise<void> {
  const entries = new Entries(openStorage());
  store = new Store(entries, {
    now: Date.now,
    newId,
    changed(stored) {
      library.value = stored;
      allSaved.value = entries.allWritten && entries.storage !== undefined;
    },
  });
  if (entries.storage?.getItem(LEGACY_KEY) && !entries.get(LEGACY_PICKED_UP)) {
    unreadLegacySave.value = (await import("../../lib/save/legacy.ts")).pickUpLegacySave(store);
  }
  const refresh = (): void => {
    entries.retry();
    store.refresh();
  };
  refresh();
  addEventListener("storage", refresh);
  // A page that comes back from the back/forward cache has missed its storage events.
  addEventListener("pageshow", refresh);
  setInterval(() => entries.allWritten || refresh(), RETRY_MS);
  addEventListener("beforeunload", (event) => saveNow() || event.preventDefault());
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
}
