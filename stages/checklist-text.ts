// The words of a checklist live in stages/STAGE/LANGUAGE/checklist.ts, and are downloaded only on that stage.
import type { Language } from "../lib/i18n/language.ts";

export interface LineText {
  title: string;
  /** What has to work. */
  goal: string;
  nudge: string;
  plan: string;
}

/** By the id of the line. */
export type ChecklistText = Record<string, LineText>;

export async function loadChecklistText(stageId: string, language: Language): Promise<ChecklistText> {
  return (await import(`./${stageId}/${language}/checklist.ts`)).default;
}
