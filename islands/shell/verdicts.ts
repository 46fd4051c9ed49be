import { computed, effect, signal } from "@preact/signals";
import { type Case, Judge } from "../../lib/browser/judge.ts";
import { area, type Part, type PartLookup } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import type { JudgePart } from "../../lib/packs/read.ts";
import { bestAreas } from "../../lib/save/best.ts";
import { type Judged, partVerdictKey, readVerdicts, writeVerdicts } from "../../lib/save/verdict-cache.ts";
import { library, parts, store } from "./save.ts";
import { packs, stageOf } from "./stages.ts";

const known = signal<ReadonlyMap<string, Judged>>(new Map());

/** The library, changing only when something that a verdict depends on does. */
const judged = computed(() => parts.value && packs.value && library.peek());

/** By part id, for the parts that have been judged so far. */
export const verdicts = computed(() => {
  const byId = new Map<string, Judged>(), stored = judged.value;
  for (const id of stored.parts.keys()) {
    const found = known.value.get(partVerdictKey(stored, id));
    if (found) byId.set(id, found);
  }
  return byId;
});

export const best = computed(() =>
  bestAreas([...parts.value.values()].map((part) => part.details), (id) => verdicts.value.get(id)?.verdict)
);

/** The stages for which the player has borrowed a part. */
export const borrowed = computed(() =>
  new Set(
    [...parts.value.values()].flatMap(({ details }) => details.origin === "borrowed" ? details.stageId : []),
  )
);

let shared: Judge | undefined;

export function judge(): Judge {
  return shared ??= new Judge(
    new Worker(new URL("../verifier.worker.ts", import.meta.url), { type: "module" }),
  );
}

export const caseOf = (
  part: Part,
  lookup: PartLookup,
  definition = stageOf(part.stageId)?.source?.definition,
): Case => ({
  part,
  inside: partsInside(part.design, lookup),
  definition,
});

export const judgePart: JudgePart = async (part, parts, definition) =>
  (await judge().judge(caseOf(part, parts, definition)))!;

let judging = Promise.resolve();

export const untilJudged = (): Promise<void> => judging;

/** Keeps `verdicts` filled in the background, smallest part first. */
export function judgeLibrary(): void {
  known.value = readVerdicts(store.entries);
  effect(() => {
    const queue = [...judged.value.parts.values()].map((part) => part.details).sort((a, b) =>
      area(a) - area(b)
    );
    const stop = new AbortController();
    judging = judgeInTurn(queue.map((part) => part.id), stop.signal);
    return () => stop.abort();
  });
}

async function judgeInTurn(ids: string[], signal: AbortSignal): Promise<void> {
  const stored = library.peek();
  const found = new Map([...readVerdicts(store.entries), ...known.peek()]);
  let published = performance.now(), isNews = found.size !== known.peek().size;
  const publish = (): void => {
    if (!isNews) return;
    known.value = new Map(found);
    writeVerdicts(store.entries, stored, found);
    published = performance.now();
    isNews = false;
  };
  for (const id of ids) {
    const key = partVerdictKey(stored, id);
    // A damaged copy has the key of the whole board, so its failure must not be remembered.
    const part = !found.has(key) && stored.areIntact([id]) && stored.part(id);
    if (!part) continue;
    const report = await judge().judge(caseOf(part, stored.part), signal);
    if (!report) return;
    found.set(key, { verdict: report.verdict, relays: report.relays });
    isNews = true;
    if (performance.now() - published > 200) publish();
  }
  publish();
}
