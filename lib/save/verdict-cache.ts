import * as v from "valibot";
import { finite } from "../format/checks.ts";
import { type Judged, RULES_VERSION, VERDICTS } from "../game/verify/report.ts";
import { isPackStageId } from "../packs/pack.ts";
import { CACHE, type Entries } from "./entries.ts";
import type { Library } from "./library.ts";
import { asciiJson, readJson } from "./stored.ts";

const KEY = CACHE + "verdicts";
const schema = v.array(
  v.strictTuple([
    v.string(),
    v.object({ verdict: v.picklist(VERDICTS), relays: finite, proved: v.boolean() }),
  ]),
);

/** All that a verdict depends on. */
export const verdictKey = (stageId: string, hash: string): string => `${RULES_VERSION} ${hash} ${stageId}`;

export function partVerdictKey(library: Library, id: string, isKnown: (stageId: string) => boolean): string {
  const stageId = library.parts.get(id)?.details.stageId ?? "";
  // Without its pack a part is untested, and that must not be remembered once the pack is back.
  const isUnknown = isPackStageId(stageId) && !isKnown(stageId);
  return verdictKey(isUnknown ? "" : stageId, library.packedHasher.part(id));
}

export function readVerdicts(entries: Entries): Map<string, Judged> {
  return new Map(readJson(schema, () => entries.get(KEY)));
}

/** Keeps those whose keys are `wanted`. Losing them costs only time. */
export function writeVerdicts(
  entries: Entries,
  wanted: ReadonlySet<string>,
  verdicts: ReadonlyMap<string, Judged>,
): void {
  entries.trySet(KEY, asciiJson([...verdicts].filter(([key]) => wanted.has(key))));
}
