import type { Placing } from "../standings/rank.ts";
import * as en from "./en/standings.ts";
import * as ja from "./ja/standings.ts";
import type { Localised } from "./language.ts";
import type { Text } from "./text.ts";

export const STANDINGS_TEXT: Localised<typeof en> = { en, ja };

/** What an organiser should know of an entrant's boards. */
export function notesOn(
  placing: Placing,
  t: typeof en,
  verdicts: Text["verdicts"],
  nameOf: (stageId: string) => string,
): string[] {
  return [
    ...placing.failed.map(({ stageId, area, verdict }) =>
      t.notes.failed(nameOf(stageId), area, verdicts[verdict])
    ),
    ...placing.alike.map(({ stageId, isPublished, entrants }) =>
      isPublished ? t.notes.published(nameOf(stageId)) : t.notes.alike(nameOf(stageId), entrants)
    ),
  ];
}
