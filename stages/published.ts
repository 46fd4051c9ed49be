import type { Pack } from "../lib/packs/pack.ts";
import { boardOf } from "../lib/packs/read.ts";
import { publishedLikenesses } from "../lib/standings/assess.ts";
import { OUR_BOARDS } from "./middle.ts";

/** Of our own boards, and those that come with some packs. */
export function likenessesOfPublished(packs: readonly Pack[]): Set<string> {
  const libraries = [
    OUR_BOARDS,
    ...packs.map((pack) => [...pack.parts ?? [], ...pack.stages.flatMap((stage) => boardOf(stage) ?? [])]),
  ];
  return new Set(libraries.flatMap((parts) => [...publishedLikenesses(parts)]));
}
