import type { Placing } from "../standings/rank.ts";
import type * as en from "./en/standings.ts";
import type { Text } from "./text.ts";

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
    ...placing.best.filter(({ proved }) => proved === false).map(({ stageId }) =>
      t.notes.notProved(nameOf(stageId))
    ),
    ...placing.alike.map(({ stageId, isPublished, entrants }) =>
      isPublished ? t.notes.published(nameOf(stageId)) : t.notes.alike(nameOf(stageId), entrants)
    ),
  ];
}
