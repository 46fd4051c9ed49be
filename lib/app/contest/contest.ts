import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { GameStage } from "../../catalogue/game-stage.ts";
import { stagesOfPacks } from "../../catalogue/of-pack.ts";
import type { FileProblem } from "../../format/json.ts";
import type { Pack } from "../../packs/pack.ts";
import { parseSave } from "../../save/file.ts";
import type { SavedPart } from "../../save/save.ts";
import type { Result } from "../../standings/assess.ts";
import { rank } from "../../standings/rank.ts";
import { defaultRule, type Rule } from "../../standings/rule.ts";
import type { App } from "../app.ts";
import type { Archive } from "../surroundings.ts";

export interface ContestFile {
  id: string;
  fileName: string;
  entrant: string;
  /** Why it, or something in it, can't be read. With no results, it is no entrant. */
  problem?: FileProblem;
  results?: Result[];
  /** The rules and stages that the results are for. */
  basis?: string;
}

export type Entry = Result & { fileId: string };

export interface StoredContest {
  format: 1;
  files: ContestFile[];
  packs: Pack[];
  rule: Rule;
  /** The board that is on the display. */
  revealed?: Entry & { entrant: string };
}

export interface ContestSurroundings {
  /** A database of its own, so that a contest never touches the organiser's library. */
  archive: Archive<string, StoredContest | string>;
  /** Tells the display, in another window. */
  announce(contest: StoredContest): void;
  likenessesOfPublished(packs: readonly Pack[]): Set<string>;
}

const KEY = "contest";

/** The organiser's files, packs and rule, and the standings that follow from them. */
export class Contest {
  readonly now: Signal<StoredContest>;
  readonly isKept = signal(true);
  readonly stages: ReadonlySignal<GameStage[]>;
  /** The tricks are judged only for a rule that names one, so that other contests keep the results that they have. */
  readonly countsTricks: ReadonlySignal<boolean>;
  readonly placings: ReadonlySignal<ReturnType<typeof rank<Entry>>>;

  readonly #blank: StoredContest;
  /** Files' text, for as long as the page is open, in case the database refuses it. */
  readonly #texts = new Map<string, string>();

  constructor(readonly app: App, readonly surroundings: ContestSurroundings) {
    const { ours } = app.stages;
    this.#blank = { format: 1, files: [], packs: [], rule: defaultRule(ours.map(({ id }) => id)) };
    this.now = signal(this.#blank);
    const packs = computed(() => this.now.value.packs);
    this.stages = computed(() => {
      const all = [...ours, ...app.stages.tricks.value, ...stagesOfPacks(packs.value)];
      return [...new Map(all.map((stage) => [stage.id, stage])).values()];
    });
    this.countsTricks = computed(() =>
      app.stages.tricks.value.some(({ id }) => this.now.value.rule.stages.includes(id))
    );
    const published = computed(() => surroundings.likenessesOfPublished(packs.value));
    this.placings = computed(() => {
      const { files, rule } = this.now.value, judged = files.filter(({ results }) => results);
      const entrants = [...new Set(judged.map(({ entrant }) => entrant))].map((name) => ({
        name,
        results: judged.filter(({ entrant }) => entrant === name).flatMap(({ id, results }) =>
          results!.map((result): Entry => ({ ...result, fileId: id }))
        ),
      }));
      return entrants.length ? rank(entrants, rule, this.stages.value, published.value) : [];
    });
  }

  get stagesToJudge(): GameStage[] {
    const leftOut: readonly GameStage[] = this.countsTricks.value ? [] : this.app.stages.tricks.value;
    return this.stages.value.filter((stage) => !leftOut.includes(stage));
  }

  async open(): Promise<void> {
    const stored = await this.#keep(this.surroundings.archive.get(KEY));
    if (stored) this.now.value = stored as StoredContest;
  }

  change(changes: Partial<StoredContest>): void {
    const now = this.now.value = { ...this.now.value, ...changes };
    this.surroundings.announce(now);
    void this.#keep(this.surroundings.archive.set(KEY, now));
  }

  changeFile(id: string, changes: Partial<ContestFile>): void {
    this.change({
      files: this.now.value.files.map((file) => file.id === id ? { ...file, ...changes } : file),
    });
  }

  removeFile(id: string): void {
    const { files, revealed } = this.now.value;
    this.change({
      files: files.filter((file) => file.id !== id),
      revealed: revealed?.fileId === id ? undefined : revealed,
    });
    this.#forgetText(id);
  }

  startAfresh(): void {
    for (const { id } of this.now.value.files) this.#forgetText(id);
    this.change({ ...this.#blank, revealed: undefined });
  }

  async partsOf(fileId: string): Promise<SavedPart[]> {
    const text = this.#texts.get(fileId) ?? await this.surroundings.archive.get(fileId) as string | undefined;
    return text ? parseSave(text).parts : [];
  }

  async keepText(fileId: string, text: string): Promise<void> {
    this.#texts.set(fileId, text);
    await this.#keep(this.surroundings.archive.set(fileId, text));
  }

  #forgetText(fileId: string): void {
    this.#texts.delete(fileId);
    void this.#keep(this.surroundings.archive.delete(fileId));
  }

  async #keep<Result>(request: Promise<Result>): Promise<Result | undefined> {
    try {
      return await request;
    } catch {
      this.isKept.value = false;
    }
  }
}
