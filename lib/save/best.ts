import { area } from "../game/model.ts";
import type { Verdict } from "../game/verify/report.ts";
import { originOf } from "./save.ts";
import type { PartDetails } from "./stored.ts";

/** For each stage, the smallest among the player's own parts that pass it now. */
export function bestParts(
  parts: Iterable<PartDetails>,
  verdictOf: (id: string) => Verdict | undefined,
): Map<string, PartDetails> {
  const best = new Map<string, PartDetails>();
  for (const part of parts) {
    if (originOf(part) !== "own" || verdictOf(part.id) !== "pass") continue;
    const before = best.get(part.stageId);
    if (!before || area(part) < area(before)) best.set(part.stageId, part);
  }
  return best;
}
