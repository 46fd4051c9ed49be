import { Expander } from "../lib/game/circuit.ts";
import { area, lookupIn } from "../lib/game/model.ts";
import type { Verdict } from "../lib/game/verify/report.ts";
import { FILES_TEXT } from "../lib/i18n/generated/files.ts";
import { judge } from "../lib/prove/judge.ts";
import { describeFileProblem } from "../lib/i18n/describe.ts";
import type { Pack } from "../lib/packs/pack.ts";
import type { ParsedSave } from "../lib/save/file.ts";
import { BONUS_PACK } from "../stages/bonus-pack.ts";
import { findStage } from "../stages/index.ts";
import { stagesOfPacks } from "../lib/catalogue/of-pack.ts";
import { reasonsFor } from "./reasons.ts";

/** Plain data, so that a part's circuit can be freed as soon as it is judged. */
export interface Judgement {
  id: string;
  name: string;
  stageId: string;
  verdict: Verdict;
  /** This and `relays` are 0 for a part that can't be read. */
  area: number;
  relays: number;
  proved: boolean;
  /** Sentences that explain the verdict, if they were asked for. */
  reasons?: string[];
}

/** Judges every part of a save in file order, those that can't be read included. */
export function judgeSave(
  { parts, damage, packs = [] }: ParsedSave,
  morePacks: Pack[],
  { withReasons }: { withReasons: boolean },
): Judgement[] {
  const lookup = lookupIn(parts), expander = new Expander(lookup);
  const packStages = stagesOfPacks([...morePacks, ...packs, BONUS_PACK]);
  const judgements = parts.map((part): Judgement => {
    const { id, name, stageId, design } = part;
    const stage = findStage(stageId) ?? packStages.find((stage) => stage.id === stageId);
    const circuit = expander.part(part),
      report = judge(stage, circuit),
      { verdict, relays, proved } = report;
    const reasons = withReasons ? reasonsFor(stage, circuit, report, (id) => lookup(id)?.name) : undefined;
    return { id, name, stageId, verdict, area: area(design), relays, proved, reasons };
  });
  for (const { part, problem } of damage) {
    if (!part) continue;
    const { index, ...told } = part;
    const reasons = withReasons ? [describeFileProblem(FILES_TEXT.en, problem)] : undefined;
    judgements.splice(index, 0, { ...told, verdict: "invalid", area: 0, relays: 0, proved: false, reasons });
  }
  return judgements;
}
