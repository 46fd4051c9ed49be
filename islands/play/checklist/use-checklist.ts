import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import type { Checklist } from "../../../lib/checklist/checklist.ts";
import { type ChecklistText, loadChecklistText } from "../../../stages/checklist-text.ts";
import { useLoaded } from "../../kit/lazy.tsx";
import { language } from "../../kit/text.ts";

/** A stage's checklist and its words in the player's language, once they have been downloaded. */
export function useChecklist(stage: GameStage): { lines: Checklist; words: ChecklistText } | undefined {
  return useLoaded(async () => {
    const [lines, words] = await Promise.all([
      stage.loadChecklist!(),
      loadChecklistText(stage.id, language.value),
    ]);
    return { lines, words };
  }, language.value);
}
