import { effect, signal, untracked } from "@preact/signals-core";
import { stagesOfPacks } from "../../catalogue/of-pack.ts";
import { parseJson, textOf } from "../../format/json.ts";
import { RULES_VERSION } from "../../game/verify/report.ts";
import { JobFailed } from "../../jobs/jobs.ts";
import { type Pack, PACK_FORMAT } from "../../packs/pack.ts";
import { checkBoards, packOf } from "../../packs/read.ts";
import { saveOf } from "../../save/file.ts";
import { Assessor } from "../../standings/assess.ts";
import { entrantName } from "../../standings/rank.ts";
import { RULE_FORMAT, ruleOf } from "../../standings/rule.ts";
import { type Incoming, problemOf } from "../importing.ts";
import type { Contest, ContestFile } from "./contest.ts";

/** The basis of a file that will never have results. */
const UNREADABLE = "unreadable";

/** Takes files into a contest, and judges them. */
export class Intake {
  readonly progress = signal<{ done: number; of: number } | undefined>(undefined);
  readonly #assessor: Assessor;

  constructor(readonly contest: Contest) {
    this.#assessor = new Assessor(contest.app.verdicts.judgePart);
  }

  /** Judges what is due now, and again whenever the player retries after a failure, or the tricks come to count. */
  keepJudging(): void {
    effect(() => {
      void this.contest.app.verdicts.attempt.value;
      void this.contest.countsTricks.value;
      void untracked(() => this.#judgeFiles());
    });
  }

  /** Takes players' saves, packs and a rule. A bad file is listed, and stops no other. */
  async addFiles(files: Incoming[]): Promise<void> {
    const { contest } = this, rules: [name: string, json: unknown][] = [];
    for (const { name = "?", read } of files) {
      await this.#attempt(name, async () => {
        const text = textOf(await read()), json = parseJson(text);
        if (json?.format === PACK_FORMAT) await this.#addPack(packOf(json));
        else if (json?.format === RULE_FORMAT) rules.push([name, json]);
        else await this.#addSave(name, text, json);
      });
    }
    // A rule may name the stages of a pack that comes after it.
    for (const [name, json] of rules) {
      await this.#attempt(name, () => contest.change({ rule: ruleOf(json, (id) => this.#isKnown(id)) }));
    }
    await this.#judgeFiles();
  }

  async addPack(pack: Pack, name: string): Promise<void> {
    await this.#attempt(name, () => this.#addPack(pack));
    await this.#judgeFiles();
  }

  #isKnown(stageId: string): boolean {
    return this.contest.stages.value.some(({ id }) => id === stageId);
  }

  async #addPack(pack: Pack): Promise<void> {
    await checkBoards(pack, this.contest.app.verdicts.judgePart);
    const { packs, rule } = this.contest.now.value, ids = stagesOfPacks([pack]).map(({ id }) => id);
    if (ids.every((id) => this.#isKnown(id))) return;
    this.contest.change({
      packs: [...packs, pack],
      rule: { ...rule, stages: [...new Set([...rule.stages, ...ids])] },
    });
  }

  async #addSave(name: string, text: string, json: unknown): Promise<void> {
    const id = this.contest.app.surroundings.newId(),
      problem = saveOf(json).damage.find(({ part }) => part)?.problem;
    await this.contest.keepText(id, text);
    this.#list(name, { id, problem });
  }

  async #attempt(name: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#list(name, {
        id: this.contest.app.surroundings.newId(),
        problem: problemOf(error),
        basis: UNREADABLE,
      });
    }
  }

  #list(fileName: string, file: Omit<ContestFile, "fileName" | "entrant">): void {
    const { files } = this.contest.now.value,
      entrant = entrantName(fileName, files.map((file) => file.entrant));
    this.contest.change({ files: [...files, { fileName, entrant, ...file }] });
  }

  /** Judges the files that are new, or were judged under other rules or for other stages. */
  async #judgeFiles(): Promise<void> {
    if (this.progress.value) return;
    try {
      while (await this.#judgeNext());
    } catch (error) {
      // Every page tells of that, and offers to try again.
      if (!(error instanceof JobFailed)) throw error;
    } finally {
      this.progress.value = undefined;
    }
  }

  async #judgeNext(): Promise<boolean> {
    const { contest } = this,
      stages = contest.stagesToJudge,
      basis = [RULES_VERSION, ...stages.map(({ id }) => id)].join();
    const readable = contest.now.value.files.filter((file) => file.basis !== UNREADABLE);
    const due = readable.filter((file) => file.basis !== basis);
    if (!due.length) return false;
    this.progress.value = { done: readable.length - due.length, of: readable.length };
    const results = await this.#assessor.assess(await contest.partsOf(due[0].id), stages);
    contest.changeFile(due[0].id, { basis, results });
    return true;
  }
}
