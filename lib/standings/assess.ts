import { area, lookupIn, type Part } from "../game/model.ts";
import { type Judged, RULES_VERSION, type Verdict } from "../game/verify/report.ts";
import type { PackStage } from "../packs/pack.ts";
import type { JudgePart } from "../packs/read.ts";
import { type Fingerprint, fingerprint, Hasher } from "../format/identity.ts";
import { originOf, type SavedPart } from "../save/save.ts";
import { verdictKey } from "../save/verdict-cache.ts";
import { likenessOf } from "./likeness.ts";

/** What the standings need to know of a stage. */
export interface Contested {
  id: string;
  name: string;
  maxSide: number;
  par?: number;
  record?: number;
  source?: { definition: PackStage };
}

/** One board as we judged it. Nothing in it is taken on the file's word. */
export interface Result {
  stageId: string;
  partId: string;
  verdict: Verdict;
  area: number;
  relays: number;
  /** Left out by rules version 1. */
  proved?: boolean;
  rulesVersion: number;
  likeness?: string;
}

function hasherOf(parts: readonly Part[]): Hasher {
  const lookup = lookupIn(parts), prints = new Map<string, Fingerprint>();
  return new Hasher((id) => {
    const part = lookup(id);
    if (part && !prints.has(id)) prints.set(id, fingerprint(part.design, part));
    return prints.get(id);
  });
}

/** Judges entrants' boards, each different board once. */
export class Assessor {
  readonly #judged = new Map<string, Judged>();

  constructor(readonly judge: JudgePart) {}

  /** For each stage, the entrant's own boards from the smallest up, as far as the area of the first that passes. */
  async assess(parts: readonly SavedPart[], stages: readonly Contested[]): Promise<Result[]> {
    const lookup = lookupIn(parts), hasher = hasherOf(parts), results: Result[] = [];
    for (const stage of stages) {
      const boards = parts.filter((part) => part.stageId === stage.id && originOf(part) === "own");
      let least = Infinity;
      for (const part of boards.sort((a, b) => area(a.design) - area(b.design))) {
        if (area(part.design) > least) break;
        const key = verdictKey(stage.id, hasher.part(part.id));
        const { verdict, relays, proved } = this.#judged.get(key) ??
          await this.judge(part, lookup, stage.source?.definition);
        this.#judged.set(key, { verdict, relays, proved });
        if (verdict === "pass") least = area(part.design);
        const likeness = verdict === "pass" ? likenessOf(part.design, lookup, hasher) : undefined;
        results.push({
          stageId: stage.id,
          partId: part.id,
          verdict,
          area: area(part.design),
          relays,
          proved,
          rulesVersion: RULES_VERSION,
          likeness,
        });
      }
    }
    return results;
  }
}

/** The likenesses of boards that are known to everyone: ours, and those that come with packs. */
export function publishedLikenesses(parts: readonly Part[]): Set<string> {
  const lookup = lookupIn(parts), hasher = hasherOf(parts);
  return new Set(parts.flatMap((part) => likenessOf(part.design, lookup, hasher) ?? []));
}
