// The contest, kept in a database of its own so that it never touches the organiser's library.
import { computed, signal } from "@preact/signals";
import { clear, createStore, del, get, set, type UseStore } from "idb-keyval";
import type { Incoming } from "../../lib/browser/incoming.ts";
import { isPreview } from "../../lib/browser/storage.ts";
import { RULES_VERSION } from "../../lib/game/verify/report.ts";
import { type Pack, PACK_FORMAT } from "../../lib/packs/pack.ts";
import { checkBoards, packOf } from "../../lib/packs/read.ts";
import { parseSave, saveOf } from "../../lib/save/file.ts";
import { FileError, type FileProblem, parseJson, textOf } from "../../lib/save/json.ts";
import type { SavedPart } from "../../lib/save/save.ts";
import { Assessor, type Result } from "../../lib/standings/assess.ts";
import { entrantName, rank } from "../../lib/standings/rank.ts";
import { defaultRule, type Rule, RULE_FORMAT, ruleOf } from "../../lib/standings/rule.ts";
import { STAGES } from "../../stages/index.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { likenessesOfPublished } from "../../stages/published.ts";
import { newId } from "../shell/save.ts";
import { judgePart } from "../shell/verdicts.ts";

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

export interface Contest {
  format: 1;
  files: ContestFile[];
  packs: Pack[];
  rule: Rule;
  /** The board that is on the display. */
  revealed?: Entry & { entrant: string };
}

const NEW_CONTEST: Contest = {
  format: 1,
  files: [],
  packs: [],
  rule: defaultRule(STAGES.map(({ id }) => id)),
};
const NAME = (): string => isPreview() ? "relay-cpu-preview-contest" : "relay-cpu-contest";

export const contest = signal(NEW_CONTEST);
export const progress = signal<{ done: number; of: number } | undefined>(undefined);
export const isKept = signal(true);

const packs = computed(() => contest.value.packs);
export const stages = computed(
  () => [...new Map([...STAGES, ...stagesOfPacks(packs.value)].map((stage) => [stage.id, stage])).values()],
);
const published = computed(() => likenessesOfPublished(packs.value));

export const placings = computed(() => {
  const { files, rule } = contest.value, judged = files.filter(({ results }) => results);
  const entrants = [...new Set(judged.map(({ entrant }) => entrant))].map((name) => ({
    name,
    results: judged.filter(({ entrant }) => entrant === name).flatMap(({ id, results }) =>
      results!.map((result): Entry => ({ ...result, fileId: id }))
    ),
  }));
  return entrants.length ? rank(entrants, rule, stages.value, published.value) : [];
});

let database: UseStore, channel: BroadcastChannel;
/** Files' text, for as long as the page is open, in case the database refuses it. */
const texts = new Map<string, string>();
const assessor = new Assessor(judgePart);

const keep = (write: () => Promise<unknown>): Promise<unknown> =>
  Promise.resolve().then(write).catch(() => isKept.value = false);

/** Opens the stored contest, and follows what other windows do to it. */
export async function openContest(): Promise<void> {
  channel = new BroadcastChannel(NAME());
  channel.onmessage = ({ data }) => contest.value = data;
  await keep(async () =>
    contest.value = await get("contest", database = createStore(NAME(), "contest")) ?? NEW_CONTEST
  );
}

export function change(changes: Partial<Contest>): void {
  const now = contest.value = { ...contest.value, ...changes };
  channel.postMessage(now);
  void keep(() => set("contest", now, database));
}

export function changeFile(id: string, changes: Partial<ContestFile>): void {
  change({ files: contest.value.files.map((file) => file.id === id ? { ...file, ...changes } : file) });
}

export function removeFile(id: string): void {
  const { files, revealed } = contest.value;
  change({
    files: files.filter((file) => file.id !== id),
    revealed: revealed?.fileId === id ? undefined : revealed,
  });
  texts.delete(id);
  void keep(() => del(id, database));
}

export async function startAfresh(): Promise<void> {
  texts.clear();
  await keep(() => clear(database));
  change({ ...NEW_CONTEST, revealed: undefined });
}

export async function partsOf(fileId: string): Promise<SavedPart[]> {
  const text = texts.get(fileId) ?? await get<string>(fileId, database);
  return text ? parseSave(text).parts : [];
}

export async function addPack(pack: Pack): Promise<void> {
  await checkBoards(pack, judgePart);
  const { packs, rule } = contest.value, ids = stagesOfPacks([pack]).map(({ id }) => id);
  if (ids.every((id) => stages.value.some((stage) => stage.id === id))) return;
  change({ packs: [...packs, pack], rule: { ...rule, stages: [...new Set([...rule.stages, ...ids])] } });
}

/** Takes players' saves, packs and a rule. A bad file is listed, and stops no other. */
export async function addFiles(files: Incoming[]): Promise<void> {
  const rules: (() => void)[] = [];
  const list = (fileName: string, more: Partial<ContestFile>): void => {
    const { files } = contest.value, entrant = entrantName(fileName, files.map((file) => file.entrant));
    change({ files: [...files, { id: newId(), fileName, entrant, ...more }] });
  };
  const attempt = async (name: string, work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      list(name, { problem: error.problem, basis: UNREADABLE });
    }
  };
  for (const { name = "?", read } of files) {
    await attempt(name, async () => {
      const text = textOf(await read()), json = parseJson(text), id = newId();
      if (json?.format === PACK_FORMAT) return addPack(packOf(json));
      // A rule may name the stages of a pack that comes after it.
      if (json?.format === RULE_FORMAT) {
        return rules.push(() =>
          attempt(
            name,
            () => change({ rule: ruleOf(json, (id) => stages.value.some((stage) => stage.id === id)) }),
          )
        );
      }
      const problem = saveOf(json).damage.find(({ part }) => part)?.problem;
      texts.set(id, text);
      await keep(() => set(id, text, database));
      list(name, { id, problem });
    });
  }
  for (const apply of rules) apply();
  await judgeFiles();
}

const UNREADABLE = "unreadable";

/** Judges the files that are new, or were judged under other rules or for other stages. */
export async function judgeFiles(): Promise<void> {
  if (progress.value) return;
  for (;;) {
    const basis = [RULES_VERSION, ...stages.value.map(({ id }) => id)].join();
    const readable = contest.value.files.filter((file) => file.basis !== UNREADABLE),
      due = readable.filter((file) => file.basis !== basis);
    progress.value = due.length ? { done: readable.length - due.length, of: readable.length } : undefined;
    if (!due.length) return;
    changeFile(due[0].id, { basis, results: await assessor.assess(await partsOf(due[0].id), stages.value) });
  }
}
