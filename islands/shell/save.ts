import { computed, signal } from "@preact/signals";
import { openStorage } from "../../lib/browser/storage.ts";
import { Entries } from "../../lib/save/entries.ts";
import { pickUpLegacySave } from "../../lib/save/legacy.ts";
import { Library, Store } from "../../lib/save/store.ts";

export const library = signal(new Library());
/** Changes only when the parts do, not with every stroke on a draft. */
export const parts = computed(() => library.value.parts);
export const allSaved = signal(true);
/** The text of an old save that could not all be taken in. */
export const unreadLegacySave = signal<string | undefined>(undefined);

/** There is none while a page is rendered at build time. */
export let store: Store;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, "0")).join(
    "",
  );

export function openSave(): void {
  const entries = new Entries(openStorage());
  store = new Store(entries, {
    now: Date.now,
    newId,
    changed(stored) {
      library.value = stored;
      allSaved.value = entries.allWritten;
    },
  });
  unreadLegacySave.value = pickUpLegacySave(store);
  const refresh = (): void => {
    entries.retry();
    store.refresh();
  };
  refresh();
  addEventListener("storage", refresh);
  // A page that comes back from the back/forward cache has missed its storage events.
  addEventListener("pageshow", refresh);
  addEventListener("beforeunload", (event) => {
    entries.retry();
    if (!entries.allWritten) event.preventDefault();
  });
}
