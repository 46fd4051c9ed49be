// Taking files into the contest, and judging them.
import { signal } from "@preact/signals";
import type { Incoming } from "../../lib/browser/incoming.ts";
import { RULES_VERSION } from "../../lib/game/verify/report.ts";
import { type Pack, PACK_FORMAT } from "../../lib/packs/pack.ts";
import { checkBoards, packOf } from "../../lib/packs/read.ts";
import { saveOf } from "../../lib/save/file.ts";
import { FileError, parseJson, textOf } from "../../lib/save/json.ts";
import { Assessor } from "../../lib/standings/assess.ts";
import { entrantName } from "../../lib/standings/rank.ts";
import { RULE_FORMAT, ruleOf } from "../../lib/standings/rule.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { newId } from "../shell/save.ts";
import { judgePart } from "../shell/verdicts.ts";
import { change, changeFile, contest, type ContestFile, keepText, partsOf, stages } from "./contest.ts";

/** The basis of a file that will never have results. */
const UNREADABLE = "unreadable";

export const progress = signal<{ done: number; of: number } | undefined>(undefined);
const assessor = new Assessor(judgePart);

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
      await keepText(id, text);
      list(name, { id, problem });
    });
  }
  for (const apply of rules) apply();
  await judgeFiles();
}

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
