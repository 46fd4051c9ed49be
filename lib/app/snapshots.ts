import { DRAFT, PART } from "../save/library.ts";
import type { Save } from "../save/save.ts";
import { saveOfDump } from "../save/store.ts";
import type { LiveSave } from "./live-save.ts";
import { DAY_MS, type Surroundings } from "./surroundings.ts";

/** Deleting and starting afresh now use the bin, but snapshots that were taken for them are still stored. */
export type Occasion = "periodic" | "import" | "restore" | "delete" | "reset";

/** Snapshots are keyed by all that their list shows, so that listing them reads none. */
export type SnapshotKey = [takenAt: number, occasion: Occasion, parts: number, drafts: number];

const KEPT = { latest: 20, days: 14 };
const EVERY_MS = 600_000;

/** Copies of the whole save, against damage and against edits that the player comes to regret. */
export class Snapshots {
  constructor(readonly save: LiveSave, readonly surroundings: Surroundings) {}

  /** The latest first. Where they are blocked there are none. */
  async list(): Promise<SnapshotKey[]> {
    return (await this.surroundings.snapshots.keys().catch(() => [])).reverse();
  }

  async read(key: SnapshotKey): Promise<Save> {
    return saveOfDump(await this.surroundings.snapshots.get(key) ?? []);
  }

  /** Most pages are left within minutes, so the time is counted from the last snapshot and not from now. */
  async takeIfDue(): Promise<void> {
    const [latest] = await this.list();
    if (this.surroundings.clock.now() - (latest?.[0] ?? 0) >= EVERY_MS) await this.take("periodic");
  }

  /** Nothing is promised of a snapshot, so one that can't be stored is passed over. */
  take(occasion: Occasion): Promise<void> {
    return this.#take(occasion).catch(() => {});
  }

  /** Keeps the latest few, the last of each recent day on which the game was played, and the last reset's. */
  async #take(occasion: Occasion): Promise<void> {
    const { snapshots, clock } = this.surroundings;
    this.save.flush();
    const dump = this.save.store.dump(), earlier = await this.list();
    if (!dump.length) return;
    if (occasion === "periodic" && earlier.length) {
      if (JSON.stringify(await snapshots.get(earlier[0])) === JSON.stringify(dump)) return;
    }
    const count = (prefix: string): number => dump.filter(([key]) => key.startsWith(prefix)).length;
    await snapshots.set([clock.now(), occasion, count(PART), count(DRAFT)], dump);

    const day = ([takenAt]: SnapshotKey): number => Math.floor(takenAt / DAY_MS);
    const daily = earlier.filter((key, i) => i === 0 || day(key) !== day(earlier[i - 1])).slice(0, KEPT.days);
    const lastReset = earlier.find(([, why]) => why === "reset");
    const kept = new Set([...earlier.slice(0, KEPT.latest - 1), ...daily, lastReset]);
    for (const key of earlier) if (!kept.has(key)) await snapshots.delete(key);
  }
}
