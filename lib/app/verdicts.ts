import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals-core";
import type { Part, PartLookup } from "../game/model.ts";
import { partsInside } from "../game/nesting.ts";
import { isOnlyTested, type Judged, judgedOf, type Progress, type Report } from "../game/verify/report.ts";
import { JobFailed, type JobOptions } from "../jobs/jobs.ts";
import type { PackStage } from "../packs/pack.ts";
import type { JudgePart } from "../packs/read.ts";
import type { Library } from "../save/library.ts";
import { partVerdictKey, readVerdicts, writeVerdicts } from "../save/verdict-cache.ts";
import type { LiveSave } from "./live-save.ts";
import type { Parts } from "./parts.ts";
import type { Stages } from "./stages.ts";
import type { Surroundings } from "./surroundings.ts";

/** Every view of the library is drawn again for each batch of verdicts. */
const PUBLISH_EVERY_MS = 200;

interface JudgeOptions extends JobOptions<Progress> {
  /** For a stage of a pack that may not be in the library. */
  definition?: PackStage;
  /** Whether a board that fails goes on to its stage's checklist, if there is one. */
  withChecklist?: boolean;
}

/** Judges boards, and keeps a verdict for each part of the library. */
export class Verdicts {
  /** By part id, for the parts that have been judged so far. */
  readonly ofParts: ReadonlySignal<ReadonlyMap<string, Judged>>;
  /** The parts that have no verdict because their board, or one inside it, is damaged. */
  readonly damaged: ReadonlySignal<ReadonlySet<string>>;
  /** Set once a board could not be judged, until `retry`. */
  readonly hasFailed: Signal<boolean> = signal(false);
  /** Whoever judges a board in an effect reads this, and so tries again with `retry`. */
  readonly attempt: Signal<number> = signal(0);

  /** By verdict key. */
  readonly #known = signal<ReadonlyMap<string, Judged>>(new Map());
  readonly #damagedKeys = signal<ReadonlySet<string>>(new Set());
  /** The verdict key of each part, by id. */
  readonly #keys: ReadonlySignal<ReadonlyMap<string, string>>;

  constructor(
    readonly save: LiveSave,
    readonly stages: Stages,
    readonly parts: Parts,
    readonly surroundings: Surroundings,
  ) {
    this.#keys = computed(() => {
      const ids = [...save.parts.value.keys()], library = save.packs.value && save.library.peek();
      return new Map(ids.map((id) => [id, partVerdictKey(library, id, stages.isKnown)]));
    });
    this.ofParts = computed(() => {
      const known = this.#known.value, judged = [...this.#keys.value].filter(([, key]) => known.has(key));
      return new Map(judged.map(([id, key]) => [id, known.get(key)!]));
    });
    this.damaged = computed(() =>
      new Set([...this.#keys.value].filter(([, key]) => this.#damagedKeys.value.has(key)).map(([id]) => id))
    );
  }

  /** Resolves to undefined once the signal is aborted. Throws `JobFailed`. */
  async judge(part: Part, lookup: PartLookup, options: JudgeOptions = {}): Promise<Report | undefined> {
    const stage = untracked(() => this.stages.find(part.stageId));
    const definition = options.definition ?? stage?.source?.definition;
    const candidate = { part, inside: partsInside(part.design, lookup), definition };
    try {
      const { jobs } = this.surroundings, tested = await jobs.run("verify", candidate, options);
      if (tested?.failure && options.withChecklist && stage?.loadChecklist) {
        return await jobs.run("checklist", { ...candidate, tested }, options);
      }
      if (!tested || !isOnlyTested(tested)) return tested;
      options.onProgress?.({ done: 0, runs: tested.runs, isProving: true });
      return await jobs.run("prove", { ...candidate, tested }, options);
    } catch (error) {
      this.hasFailed.value = true;
      throw error;
    }
  }

  /** For a caller that has nothing to add to what `hasFailed` tells the player. */
  judgeIfPossible(part: Part, lookup: PartLookup, options?: JudgeOptions): Promise<Report | undefined> {
    return this.judge(part, lookup, options).catch((error) => {
      if (error instanceof JobFailed) return undefined;
      throw error;
    });
  }

  readonly judgePart: JudgePart = async (part, lookup, definition) =>
    (await this.judge(part, lookup, { definition }))!;

  /** Whether a part's verdict is still to come. */
  isPending(id: string): boolean {
    return this.#keys.value.has(id) && !this.ofParts.value.has(id) && !this.damaged.value.has(id) &&
      !this.hasFailed.value;
  }

  retry(): void {
    this.surroundings.jobs.reconnect();
    this.hasFailed.value = false;
    this.attempt.value++;
  }

  /** Spares judging a part again that was judged a moment ago, as a draft. */
  note(id: string, judged: Judged): void {
    const key = this.#keys.peek().get(id);
    if (key) this.#publish(new Map([[key, judgedOf(judged)]]));
  }

  /** Keeps `ofParts` filled in the background, smallest part first, until the result is called. */
  keepJudging(): () => void {
    return effect(() => {
      const keys = this.#keys.value, stop = new AbortController();
      void this.attempt.value;
      void untracked(() => this.#judgeInTurn(this.save.library.value, keys, stop.signal));
      return () => stop.abort();
    });
  }

  async #judgeInTurn(
    library: Library,
    keys: ReadonlyMap<string, string>,
    signal: AbortSignal,
  ): Promise<void> {
    const { clock } = this.surroundings, found = new Map<string, Judged>();
    // Another tab may have judged some.
    this.#known.value = new Map([...readVerdicts(this.save.store.entries), ...this.#known.value]);
    let publishedAt = clock.now();
    for (const { id } of this.parts.smallestFirst.value) {
      const key = keys.get(id)!;
      if (found.has(key) || this.#known.value.has(key) || this.#damagedKeys.value.has(key)) continue;
      if (!library.areIntact([id])) {
        this.#damagedKeys.value = new Set(this.#damagedKeys.value).add(key);
        continue;
      }
      const report = await this.judgeIfPossible(library.part(id)!, library.part, { signal });
      if (signal.aborted) break;
      if (report) found.set(key, judgedOf(report));
      if (clock.now() - publishedAt < PUBLISH_EVERY_MS) continue;
      this.#publish(found);
      found.clear();
      publishedAt = clock.now();
    }
    this.#publish(found);
  }

  #publish(found: ReadonlyMap<string, Judged>): void {
    if (!found.size) return;
    this.#known.value = new Map([...this.#known.peek(), ...found]);
    writeVerdicts(this.save.store.entries, new Set(this.#keys.peek().values()), this.#known.peek());
  }
}
