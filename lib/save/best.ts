import { area } from "../game/model.ts";
import type { Verdict } from "../game/verify/report.ts";
import { originOf } from "./save.ts";
import type { PartDetails } from "./stored.ts";

/** For each stage, the smallest area among the player's own parts that pass it now. */
export function bestAreas(
  parts: Iterable<PartDetails>,
  verdictOf: (id: string) => Verdict | undefined,
): Map<string, number> {
  const best = new Map<string, number>();
  for (const part of parts) {
    if (originOf(part) !== "own" || verdictOf(part.id) !== "pass") continue;
    best.set(part.stageId, Math.min(area(part), best.get(part.stageId) ?? Infinity));
  }
  return best;
}
