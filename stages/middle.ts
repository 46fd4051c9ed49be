// Our boards between par and the record: `middle:STAGE`, `safe:cpu8`, and helper parts such as `middle:STAGE/NAME`.
// They are apart from references.ts, so that a page that shows only par boards doesn't download them.
import { lookupIn, type Part, type PartLookup } from "../lib/game/model.ts";
import { MIDDLE_BOARDS } from "./generated/middle.ts";
import { type MiddleKind, partOf, referenceId, REFERENCES } from "./references.ts";

const KINDS: readonly MiddleKind[] = ["middle", "safe"];

/** The pars and records, and then the boards between them. */
export const OUR_BOARDS: readonly Part[] = [
  ...REFERENCES,
  ...Object.values(MIDDLE_BOARDS).flatMap((texts) =>
    Object.entries(texts).map(([id, text]) => partOf(id, text))
  ),
];

export const findOurBoard: PartLookup = lookupIn(OUR_BOARDS);

/** Those that a stage has, the largest first. */
export const middleKindsOf = (stageId: string): MiddleKind[] =>
  KINDS.filter((kind) => findOurBoard(referenceId(kind, stageId)));
