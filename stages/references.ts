// Our own boards, as parts. The game loads this file only when a player asks for one.
// A stage's par.ts and record.ts hold board texts by id: `par:STAGE`, `record:STAGE`, and helper parts such as
// `record:STAGE/NAME`.
import { parseBoardText } from "../lib/game/board-text.ts";
import { lookupIn, makePart, type Part, type PartLookup } from "../lib/game/model.ts";
import { PAR_BOARDS, RECORD_BOARDS } from "./generated/boards.ts";
import { ALL_STAGES, findStage } from "./index.ts";

export type ReferenceKind = "par" | "record";
/** The boards between those two, which are in middle.ts. */
export type MiddleKind = "middle" | "safe";

/** Fixed, so that the same boards always make the same file. */
const CREATED_AT = "2027-01-01T00:00:00.000Z";

export const referenceId = (kind: ReferenceKind | MiddleKind, stageId: string): string =>
  `${kind}:${stageId}`;

export function partOf(id: string, text: string): Part {
  const [, owner, helper] = id.split(/[:/]/), design = parseBoardText(text);
  const name = `${
    helper?.replaceAll("-", " ").toUpperCase() ?? findStage(owner)!.name
  } ${design.width}×${design.height}`;
  return makePart({ id, name, stageId: helper ? "workbench" : owner, createdAt: CREATED_AT }, design);
}

/** In the order of the stages. Where nothing smaller is known, the record is the par board. */
export const REFERENCES: readonly Part[] = ALL_STAGES.flatMap(({ id: stageId }) => {
  const texts = { ...PAR_BOARDS[stageId], ...RECORD_BOARDS[stageId] };
  const par = referenceId("par", stageId), record = referenceId("record", stageId);
  const helpers = Object.keys(texts).filter((id) => id !== par && id !== record);
  texts[record] ??= texts[par];
  return [...helpers, par, record].map((id) => partOf(id, texts[id]));
});

export const findReference: PartLookup = lookupIn(REFERENCES);
