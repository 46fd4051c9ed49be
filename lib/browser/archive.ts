import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { Archive } from "../app/surroundings.ts";
import { isPreview } from "./storage.ts";

/** One store in a database of its own. `suffix` ends the database's name. */
export function openArchive<Key extends IDBValidKey, Value>(
  suffix: string,
  name: string,
): Archive<Key, Value> {
  let opened: UseStore | undefined;
  // A browser that blocks site data throws at once. Callers see that as a rejection, like a full disk.
  const using = <Result>(use: (store: UseStore) => Promise<Result>): Promise<Result> =>
    Promise.resolve().then(() => use(opened ??= createStore(databaseName(suffix), name)));
  return {
    keys: () => using((store) => keys<Key>(store)),
    get: (key) => using((store) => get(key, store)),
    set: (key, value) => using((store) => set(key, value, store)),
    delete: (key) => using((store) => del(key, store)),
  };
}

export const databaseName = (suffix: string): string =>
  (isPreview() ? "relay-cpu-preview" : "relay-cpu") + suffix;
