// A rival is someone else's area for a stage, to be beaten. docs/formats.md describes its entry, which must open for ever.
import { signal } from "@preact/signals-core";
import * as v from "valibot";
import { int } from "../format/checks.ts";
import { area, type Part } from "../game/model.ts";
import type { Judged } from "../game/verify/report.ts";
import { asciiJson, readJson } from "../save/stored.ts";
import type { LiveSave, Unstored } from "./live-save.ts";

export const MAX_RIVAL_NAME = 24;

export interface Rival {
  area: number;
  name?: string;
}

export type Race = "ahead" | "level" | "beaten";

const rivalEntry = v.object({
  format: v.literal(1),
  area: v.pipe(int, v.minValue(1)),
  name: v.optional(v.string()),
});

const keyOf = (stageId: string): string => `setting/rival/${stageId}`;

/** Characters that are not seen, or that would turn round the figure beside a name. */
const UNSEEN = /[\p{Cc}\p{Bidi_Control}]/gu;

const tidied = (name: string): string =>
  [...name.replace(UNSEEN, "").trim()].slice(0, MAX_RIVAL_NAME).join("");

/** Where a rival stands against the player's best area. */
export function raceWith(rival: Rival, best = Infinity): Race {
  if (best === rival.area) return "level";
  return best < rival.area ? "beaten" : "ahead";
}

/** One rival at most for each stage. */
export class Rivals {
  readonly #changes = signal(0);

  constructor(readonly save: LiveSave) {}

  of(stageId: string): Rival | undefined {
    // The library is made afresh whenever another tab writes, so reading both follows every change.
    this.#changes.value;
    this.save.library.value;
    const entry = readJson(rivalEntry, () => this.save.store.entries.get(keyOf(stageId)));
    return entry && { area: entry.area, name: entry.name };
  }

  /** `judged` is our own verdict on the part. Says why if the rival was not kept. */
  take(part: Part, judged: Judged, name: string): Unstored | "not-passed" | undefined {
    if (judged.verdict !== "pass") return "not-passed";
    const entry = asciiJson({ format: 1, area: area(part.design), name: tidied(name) || undefined });
    if (!this.save.store.entries.trySet(keyOf(part.stageId), entry)) return this.save.whyHeld;
    this.#changes.value++;
  }

  remove(stageId: string): void {
    this.save.store.entries.remove(keyOf(stageId));
    this.#changes.value++;
  }
}
