import { computed } from "@preact/signals";
import { area, type Size } from "../../lib/game/model.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { STAGES } from "../../stages/index.ts";
import { isPackStageId } from "../../lib/packs/pack.ts";
import { stageOrWorkbenchOf } from "./stages.ts";
import { parts, store } from "./save.ts";
import { text } from "./settings.ts";

export interface Shelf {
  stageId: string;
  title: string;
  parts: PartDetails[];
}

export const stageName = (stageId: string): string =>
  stageOrWorkbenchOf(stageId)?.name ?? (isPackStageId(stageId) ? text.value.shell.removedPack : stageId);
export const defaultPartName = (stageId: string, { width, height }: Size): string =>
  `${stageName(stageId)} ${width}×${height}`;

/** The library's parts by stage, in the game's order, the smallest first. */
export const shelves = computed((): Shelf[] => {
  const byStage = new Map<string, PartDetails[]>(STAGES.map((stage) => [stage.id, []]));
  const all = [...parts.value.values()].map((part) => part.details)
    .sort((a, b) => area(a) - area(b) || a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id));
  for (const part of all) {
    if (!byStage.get(part.stageId)?.push(part)) byStage.set(part.stageId, [part]);
  }
  return [...byStage].filter(([, parts]) => parts.length).map(([stageId, parts]) => ({
    stageId,
    title: stageName(stageId),
    parts,
  }));
});

export const partsOfStage = (stageId: string): PartDetails[] =>
  shelves.value.find((shelf) => shelf.stageId === stageId)?.parts ?? [];

export function renamePart(id: string, name: string): void {
  const part = store.refresh().part(id);
  if (part) store.putPart({ ...part, name });
}
