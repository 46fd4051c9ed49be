import { parseBoardText } from "../game/board-text.ts";
import { makePart } from "../game/model.ts";
import { Entries, type KeyValueStorage } from "./entries.ts";
import { parseSave } from "./file.ts";
import { makeSave } from "./make-file.ts";
import { planMerge } from "./merge.ts";
import type { Draft, SavedPart } from "./save.ts";
import { type AddRefusal, Store } from "./store.ts";

/** Web Storage in memory. The quota counts the characters of keys and values. */
export class MemoryStorage implements KeyValueStorage {
  readonly #items: Map<string, string>;
  quota = Infinity;

  constructor(items: Record<string, string> = {}) {
    this.#items = new Map(Object.entries(items));
  }

  get length(): number {
    return this.#items.size;
  }

  get used(): number {
    return [...this.#items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  key(index: number): string | null {
    return [...this.#items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.#items.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    const growth = value.length - (this.#items.get(key)?.length ?? -key.length);
    if (this.used + growth > this.quota) throw new Error("full");
    this.#items.set(key, value);
  }

  removeItem(key: string): void {
    this.#items.delete(key);
  }

  dump(): Record<string, string> {
    return Object.fromEntries(this.#items);
  }
}

let ticks = 0;

/** A store as a newly opened tab has it. */
export function openTab(storage: KeyValueStorage | undefined): Store {
  const store = new Store(new Entries(storage), {
    now: () => ++ticks,
    newId: () => `key${++ticks}`,
    changed() {},
  });
  store.refresh();
  return store;
}

export const partFrom = (id: string, board: string): SavedPart =>
  makePart({ id, name: id, stageId: "not", createdAt: "2027-01-01T00:00:00.000Z" }, parseBoardText(board));

export const draftFrom = (board: string): Draft => ({ stageId: "not", design: parseBoardText(board) });

export function importInto(store: Store, fields: object): AddRefusal | undefined {
  const save = parseSave(JSON.stringify({ version: 1, components: [], ...fields }));
  return store.add(planMerge(store.refresh(), save).additions);
}

export const exportFrom = (store: Store): string => makeSave(store.refresh().toSave(), new Map());
