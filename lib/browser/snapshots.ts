import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { Dump } from "../save/store.ts";
import { isPreview } from "./storage.ts";

export type Occasion = "periodic" | "import" | "delete" | "reset" | "restore";

/** Snapshots are keyed by all that their list shows, so that listing them reads none. */
export type SnapshotKey = [takenAt: number, occasion: Occasion, parts: number, drafts: number];

const KEPT = { latest: 20, days: 14 };
const DAY_MS = 86_400_000;

let opened: UseStore | undefined;
const database = (): UseStore =>
  opened ??= createStore(isPreview() ? "relay-cpu-preview" : "relay-cpu", "snapshots");

/** The latest first. */
export const listSnapshots = async (): Promise<SnapshotKey[]> =>
  (await keys<SnapshotKey>(database())).reverse();
export const readSnapshot = async (key: SnapshotKey): Promise<Dump> => await get(key, database()) ?? [];

/** Keeps the latest few, the last of each recent day on which the game was played, and the last reset's. */
export async function takeSnapshot(dump: Dump, occasion: Occasion): Promise<void> {
  if (!dump.length) return;
  const earlier = await listSnapshots();
  if (
    occasion === "periodic" && earlier.length &&
    JSON.stringify(await readSnapshot(earlier[0])) === JSON.stringify(dump)
  ) return;
  const count = (prefix: string): number => dump.filter(([key]) => key.startsWith(prefix)).length;
  await set([Date.now(), occasion, count("part/"), count("draft/")] satisfies SnapshotKey, dump, database());

  const day = ([takenAt]: SnapshotKey): number => Math.floor(takenAt / DAY_MS);
  const daily = earlier.filter((key, i) => i === 0 || day(key) !== day(earlier[i - 1])).slice(0, KEPT.days);
  const kept = new Set([
    ...earlier.slice(0, KEPT.latest - 1),
    ...daily,
    earlier.find(([, why]) => why === "reset"),
  ]);
  for (const key of earlier) if (!kept.has(key)) await del(key, database());
}
