// Area is the score. Fewest relays and fewest rounds pull other ways, and are read off the data sheets of a stage's boards.
import type { DataSheet } from "../datasheet/sheet.ts";
import type { Part, PartLookup } from "../game/model.ts";
import { partsInside } from "../game/nesting.ts";
import { originOf } from "../save/save.ts";
import type { App } from "./app.ts";

export interface Fewest {
  relays: number;
  rounds: number;
}

/** Each figure may come from another board. Boards that have no sheet are left out. */
export function fewestOf(sheets: (DataSheet | undefined)[]): Fewest | undefined {
  const known = sheets.filter((sheet) => sheet !== undefined);
  if (!known.length) return undefined;
  return {
    relays: Math.min(...known.map(({ relays }) => relays)),
    rounds: Math.min(...known.map(({ roundsToRest }) => roundsToRest.value)),
  };
}

/** The ids of the parts that count for the player: their own, which pass the stage now. */
export function countingParts({ parts, verdicts }: App, stageId: string): string[] {
  return parts.ofStage(stageId)
    .filter((part) => originOf(part) === "own" && verdicts.ofParts.value.get(part.id)?.verdict === "pass")
    .map(({ id }) => id);
}

/** For boards that are not in the library, such as ours. */
export async function fewestAmong(app: App, boards: Part[], parts: PartLookup): Promise<Fewest | undefined> {
  const sheets: (DataSheet | undefined)[] = [];
  for (const part of boards) {
    sheets.push(
      await app.surroundings.jobs.run("dataSheet", { part, inside: partsInside(part.design, parts) }),
    );
  }
  return fewestOf(sheets);
}
