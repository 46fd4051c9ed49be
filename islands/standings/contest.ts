// The contest, kept in a database of its own so that it never touches the organiser's library.
import { computed, signal } from "@preact/signals";
import { clear, createStore, del, get, set, type UseStore } from "idb-keyval";
import { isPreview } from "../../lib/browser/storage.ts";
import type { Pack } from "../../lib/packs/pack.ts";
import { parseSave } from "../../lib/save/file.ts";
import type { FileProblem } from "../../lib/save/json.ts";
import type { SavedPart } from "../../lib/save/save.ts";
import type { Result } from "../../lib/standings/assess.ts";
import { rank } from "../../lib/standings/rank.ts";
import { defaultRule, type Rule } from "../../lib/standings/rule.ts";
import { STAGES } from "../../stages/index.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { likenessesOfPublished } from "../../stages/published.ts";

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
const databaseName = (): string => isPreview() ? "relay-cpu-preview-contest" : "relay-cpu-contest";

export const contest = signal(NEW_CONTEST);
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

const keep = (write: () => Promise<unknown>): Promise<unknown> =>
  Promise.resolve().then(write).catch(() => isKept.value = false);

/** Opens the stored contest, and follows what other windows do to it. */
export async function openContest(): Promise<void> {
  channel = new BroadcastChannel(databaseName());
  channel.onmessage = ({ data }) => contest.value = data;
  await keep(async () =>
    contest.value = await get("contest", database = createStore(databaseName(), "contest")) ?? NEW_CONTEST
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

export async function keepText(fileId: string, text: string): Promise<void> {
  texts.set(fileId, text);
  await keep(() => set(fileId, text, database));
}
