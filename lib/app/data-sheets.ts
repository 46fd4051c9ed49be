import { signal, untracked } from "@preact/signals-core";
import type { DataSheet } from "../datasheet/sheet.ts";
import { partsInside } from "../game/nesting.ts";
import { JobFailed } from "../jobs/jobs.ts";
import { partVerdictKey } from "../save/verdict-cache.ts";
import type { App } from "./app.ts";

/** The data sheets of the library's passing parts. Each is worked out when it is first wanted, one at a time. */
export class DataSheets {
  /** By content, so that copies and renamed parts share one. A board that was too large to measure has none. */
  readonly #known = signal<ReadonlyMap<string, DataSheet | undefined>>(new Map());
  /** The latest is served first, as that is what the player is looking at. */
  readonly #wanted: { id: string }[] = [];
  #isWorking = false;

  constructor(readonly app: App) {}

  /** All that a part's sheet depends on. Only a part that passes has one. */
  keyOf(id: string): string | undefined {
    if (this.app.verdicts.ofParts.value.get(id)?.verdict !== "pass") return undefined;
    return partVerdictKey(this.app.save.library.peek(), id, this.app.stages.isKnown);
  }

  of(id: string): DataSheet | undefined {
    const key = this.keyOf(id);
    return key === undefined ? undefined : this.#known.value.get(key);
  }

  /** Whether a sheet may still come, if it is wanted. */
  isPending(id: string): boolean {
    const { verdicts } = this.app, key = this.keyOf(id);
    if (key === undefined) return verdicts.isPending(id);
    return !this.#known.value.has(key) && !verdicts.hasFailed.value;
  }

  /** Asks for a passing part's sheet, until the result is called. */
  want(id: string): () => void {
    const wish = { id };
    this.#wanted.push(wish);
    if (!this.#isWorking) void untracked(() => this.#workThroughWanted());
    return () => {
      const index = this.#wanted.indexOf(wish);
      if (index >= 0) this.#wanted.splice(index, 1);
    };
  }

  async #workThroughWanted(): Promise<void> {
    this.#isWorking = true;
    try {
      while (this.#wanted.length) await this.#measure(this.#wanted.pop()!.id);
    } catch (error) {
      if (!(error instanceof JobFailed)) throw error;
      this.app.verdicts.hasFailed.value = true;
    } finally {
      this.#isWorking = false;
    }
  }

  async #measure(id: string): Promise<void> {
    const key = this.keyOf(id), { save, stages, surroundings } = this.app, library = save.library.peek();
    if (key === undefined || this.#known.value.has(key)) return;
    const part = library.part(id);
    const sheet = part && await surroundings.jobs.run("dataSheet", {
      part,
      inside: partsInside(part.design, library.part),
      definition: stages.find(part.stageId)?.source?.definition,
    });
    this.#known.value = new Map(this.#known.value).set(key, sheet);
  }
}
