import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { area, type Size } from "../../lib/game/model.ts";
import { isFailure } from "../../lib/game/verify/report.ts";
import { originOf } from "../../lib/save/save.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { STAGES } from "../../stages/index.ts";
import { isPackStageId } from "../../lib/packs/pack.ts";
import { deskOf } from "./stages.ts";
import { PartThumbnail } from "./PartThumbnail.tsx";
import { parts, store } from "./save.ts";
import { text } from "./settings.ts";
import { verdicts } from "./verdicts.ts";

export interface Shelf {
  stageId: string;
  title: string;
  parts: PartDetails[];
}

export const stageName = (stageId: string): string =>
  deskOf(stageId)?.name ?? (isPackStageId(stageId) ? text.value.shell.removedPack : stageId);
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

export function renamePart(id: string, name: string): void {
  const part = store.refresh().part(id);
  if (part) store.putPart({ ...part, name });
}

/** Marks a part that fails its stage, or isn't the player's own. */
export function PartBadges({ part }: { part: PartDetails }): JSX.Element {
  const verdict = verdicts.value.get(part.id)?.verdict, origin = originOf(part), t = text.value;
  return (
    <>
      {verdict && isFailure(verdict) && <span class="badge bad">{t.verdicts[verdict]}</span>}
      {origin !== "own" && <span class="badge">{t.shell.origins[origin]}</span>}
    </>
  );
}

export function PartButton(
  { part, pressed, onClick }: { part: PartDetails; pressed?: boolean; onClick(): void },
): JSX.Element {
  return (
    <button type="button" class="palette-item" aria-pressed={pressed} onClick={onClick}>
      <PartThumbnail id={part.id} />
      <span>
        <b>{part.name}</b>
        <small>
          {text.value.shell.size(part)} <PartBadges part={part} />
        </small>
      </span>
    </button>
  );
}
