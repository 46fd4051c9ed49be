import * as z from "zod/mini";
import { RULES_VERSION, type Verdict, VERDICTS } from "../game/verify/report.ts";
import { isPackStageId } from "../packs/pack.ts";
import { CACHE, type Entries } from "./entries.ts";
import type { Library } from "./store.ts";
import { readJson } from "./stored.ts";

export interface Judged {
  verdict: Verdict;
  relays: number;
}

const KEY = CACHE + "verdicts";
const schema = z.array(z.tuple([z.string(), z.object({ verdict: z.enum(VERDICTS), relays: z.number() })]));

/** All that a verdict depends on. */
export const verdictKey = (stageId: string, hash: string): string => `${RULES_VERSION} ${hash} ${stageId}`;

export function partVerdictKey(library: Library, id: string): string {
  const stageId = library.parts.get(id)?.details.stageId ?? "";
  // Without its pack a part is untested, and that must not be remembered once the pack is back.
  const isUnknown = isPackStageId(stageId) &&
    ![...library.packs.values()].some(({ stageIds }) => stageIds.includes(stageId));
  return verdictKey(isUnknown ? "" : stageId, library.hasher.part(id));
}

export function readVerdicts(entries: Entries): Map<string, Judged> {
  return new Map(readJson(schema, () => entries.get(KEY)));
}

/** Keeps those of the parts that are in the library. Losing them costs only time. */
export function writeVerdicts(
  entries: Entries,
  library: Library,
  verdicts: ReadonlyMap<string, Judged>,
): void {
  const wanted = new Set([...library.parts.keys()].map((id) => partVerdictKey(library, id)));
  entries.trySet(KEY, JSON.stringify([...verdicts].filter(([key]) => wanted.has(key))));
}
