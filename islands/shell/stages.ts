import { computed } from "@preact/signals";
import type { GameStage } from "../../stages/define.ts";
import { findStage, STAGES } from "../../stages/index.ts";
import { stagesOfPacks } from "../../stages/of-pack.ts";
import { type StageOrWorkbench, WORKBENCH } from "../../stages/workbench.ts";
import { library } from "./save.ts";

/** Changes only when the packs do. */
export const packs = computed(() => library.value.packs);
export const packStages = computed(() => stagesOfPacks([...packs.value.values()].map(({ pack }) => pack)));

/** A stage of ours or of a pack in the library. */
export const stageOf = (id: string): GameStage | undefined =>
  findStage(id) ?? packStages.value.find((stage) => stage.id === id);
export const stageOrWorkbenchOf = (id: string): StageOrWorkbench | undefined =>
  id === WORKBENCH.id ? WORKBENCH : stageOf(id);

/** The stages that one belongs with, in order: ours, or those of its pack. */
export function siblingsOf({ id, source }: StageOrWorkbench): readonly GameStage[] {
  if (id === WORKBENCH.id) return [];
  return source ? packStages.value.filter((stage) => stage.source?.pack === source.pack) : STAGES;
}
