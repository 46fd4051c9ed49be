import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { GameStage, OurStage, StageOrWorkbench } from "../catalogue/game-stage.ts";
import { stagesOfPacks } from "../catalogue/of-pack.ts";
import type { LiveSave } from "./live-save.ts";

/** The places to build that come with the game. */
export interface Catalogue {
  /** In order. The last is the CPU. */
  stages: readonly OurStage[];
  workbench: StageOrWorkbench;
}

/** Our stages, and those of the packs in the library. */
export class Stages {
  readonly ours: readonly OurStage[];
  readonly workbench: StageOrWorkbench;
  readonly ofPacks: ReadonlySignal<GameStage[]>;

  constructor({ stages, workbench }: Catalogue, save: LiveSave) {
    this.ours = stages;
    this.workbench = workbench;
    this.ofPacks = computed(() => stagesOfPacks([...save.packs.value.values()].map(({ pack }) => pack)));
  }

  get cpu(): OurStage {
    return this.ours.at(-1)!;
  }

  find(id: string): GameStage | undefined {
    return this.ours.find((stage) => stage.id === id) ?? this.ofPacks.value.find((stage) => stage.id === id);
  }

  /** A stage, or the workbench. */
  toBuild(id: string): StageOrWorkbench | undefined {
    return id === this.workbench.id ? this.workbench : this.find(id);
  }

  /** The stages that one belongs with, in order: ours, or those of its pack. */
  siblingsOf({ id, source }: StageOrWorkbench): readonly GameStage[] {
    if (id === this.workbench.id) return [];
    return source ? this.ofPacks.value.filter((stage) => stage.source?.pack === source.pack) : this.ours;
  }

  /** From the main path, the way on leads past side trips. */
  after(stage: StageOrWorkbench): GameStage | undefined {
    const siblings = this.siblingsOf(stage);
    const later = siblings.slice(siblings.findIndex(({ id }) => id === stage.id) + 1);
    return later.find((next) => stage.isSideTrip || !next.isSideTrip);
  }
}
