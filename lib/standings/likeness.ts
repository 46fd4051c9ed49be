import { area, type Design, type PartLookup } from "../game/model.ts";
import { ORIENTATIONS } from "../game/orientation.ts";
import { orientDesign } from "../game/transform.ts";
import { fingerprint, type Hasher } from "../format/identity.ts";

/** Boards smaller than this are often found alike by different people. */
const LARGE = 100;

/** For a large, well-formed board: a hash that is the same in every orientation, and inside a wrapper. */
export function likenessOf(design: Design, parts: PartLookup, hasher: Hasher): string | undefined {
  if (area(design) < LARGE) return undefined;
  const only = design.placements.length === 1 && parts(design.placements[0].componentId);
  if (only && area(only) === area(design)) return likenessOf(only.design, parts, hasher);
  // The pins alone nearly always pick one orientation out, which spares hashing the other seven.
  const borders = ORIENTATIONS.map((way) =>
    fingerprint(orientDesign({ ...design, cells: {}, placements: [] }, way, parts)).shape
  );
  const first = borders.toSorted()[0];
  return ORIENTATIONS.filter((_, i) => borders[i] === first).map((way) =>
    hasher.board(fingerprint(orientDesign(design, way, parts)))
  ).sort()[0];
}
