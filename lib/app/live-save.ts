import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { Entries, LEGACY_KEY, LEGACY_PICKED_UP } from "../save/entries.ts";
import { Library } from "../save/library.ts";
import { type Additions, type AddRefusal, Store } from "../save/store.ts";
import { Events } from "./events.ts";
import type { Surroundings } from "./surroundings.ts";

/** Characters that browsers let a site keep in localStorage. */
const QUOTA = 5 * 2 ** 20;

/** Why something was not stored. */
export type Unstored = AddRefusal | "storage-blocked";

/** The player's save as signals, kept in step with storage and with other tabs. */
export class LiveSave {
  readonly store: Store;
  readonly library: Signal<Library> = signal(new Library());
  /** These change only when the parts or the packs do, and not with every stroke on a draft. */
  readonly parts: ReadonlySignal<Library["parts"]> = computed(() => this.library.value.parts);
  readonly packs: ReadonlySignal<Library["packs"]> = computed(() => this.library.value.packs);
  readonly isAllStored: Signal<boolean> = signal(true);
  /** The text of an old save that could not all be taken in. */
  readonly unreadLegacySave: Signal<string | undefined> = signal(undefined);
  /** Asks whoever has work waiting to save it now. */
  readonly flushing: Events = new Events();
  /** Follows a change that another page made, with the library as it was before. */
  readonly changedElsewhere: Events<Library> = new Events();

  constructor({ storage, clock, newId }: Surroundings) {
    const entries = new Entries(storage);
    const changed = (library: Library): void =>
      batch(() => {
        this.library.value = library;
        this.isAllStored.value = entries.allWritten && storage !== undefined;
      });
    this.store = new Store(entries, { now: clock.now, newId, changed });
  }

  async open(): Promise<void> {
    const { entries } = this.store;
    if (entries.storage?.getItem(LEGACY_KEY) && !entries.get(LEGACY_PICKED_UP)) {
      const { pickUpLegacySave } = await import("../save/legacy.ts");
      this.unreadLegacySave.value = pickUpLegacySave(this.store);
    }
    this.store.refresh();
  }

  /** Takes in what other pages have stored, and tries again what didn't fit. */
  catchUp(): void {
    const before = this.library.peek();
    this.store.entries.retry();
    this.store.refresh();
    this.changedElsewhere.tell(before);
  }

  /** Saves whatever is waiting, and says whether nothing would be lost with the page. */
  flush(): boolean {
    this.flushing.tell();
    if (!this.store.entries.allWritten) this.catchUp();
    return this.store.entries.allWritten;
  }

  /** From 0 to 1. Storage that has refused a write is full, whatever we reckon. */
  get fullness(): number {
    const { storage, allWritten, used } = this.library.value && this.store.entries;
    return storage && !allWritten ? 1 : Math.min(1, used / QUOTA);
  }

  /** Why what is only in memory isn't stored. */
  get whyHeld(): Unstored {
    return this.store.entries.storage ? "storage-full" : "storage-blocked";
  }

  /** Stores all of it or none, and says why not. With storage blocked, this page has it all the same. */
  add(additions: Additions): Unstored | undefined {
    return this.store.add(additions) ?? (this.store.entries.storage ? undefined : "storage-blocked");
  }
}
