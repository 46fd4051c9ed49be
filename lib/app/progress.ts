import { computed, type ReadonlySignal } from "@preact/signals-core";
import { area } from "../game/model.ts";
import { bestParts } from "../save/best.ts";
import { originOf } from "../save/save.ts";
import type { PartDetails } from "../save/stored.ts";
import type { Drafts } from "./drafts.ts";
import type { Parts } from "./parts.ts";
import type { OurStage } from "../catalogue/game-stage.ts";
import { until } from "./until.ts";
import type { Verdicts } from "./verdicts.ts";

/** How far the player has come. All of it is derived from the library. */
export class Progress {
  /** By stage: the smallest of the player's own parts that pass it now, and its area. */
  readonly bestParts: ReadonlySignal<ReadonlyMap<string, PartDetails>>;
  readonly best: ReadonlySignal<ReadonlyMap<string, number>>;
  /** The stages for which the player has borrowed a part. */
  readonly borrowed: ReadonlySignal<ReadonlySet<string>>;

  constructor(readonly parts: Parts, readonly drafts: Drafts, readonly verdicts: Verdicts) {
    this.bestParts = computed(() =>
      bestParts(parts.smallestFirst.value, (id) => verdicts.ofParts.value.get(id)?.verdict)
    );
    this.best = computed(() =>
      new Map([...this.bestParts.value].map(([stageId, part]) => [stageId, area(part)]))
    );
    this.borrowed = computed(() =>
      new Set(
        parts.smallestFirst.value.filter(({ origin }) => origin === "borrowed").map(({ stageId }) => stageId),
      )
    );
  }

  /** Resolves once no verdict that is still to come could change `best`, or judging has failed. */
  untilBestIsKnown(): Promise<void> {
    const mayBeBest = (part: PartDetails): boolean =>
      originOf(part) === "own" && this.verdicts.isPending(part.id) &&
      area(part) < (this.best.value.get(part.stageId) ?? Infinity);
    return until(() => !this.parts.smallestFirst.value.some(mayBeBest));
  }

  get hasBegun(): boolean {
    const { drafts, parts } = this.parts.save.library.value;
    return drafts.size + parts.size > 0;
  }

  /** The stage last worked on if it isn't cleared, or else the next one that isn't. Side trips come last. */
  get stageToContinue(): OurStage {
    const { ours } = this.parts.stages,
      openedAt = (stage: OurStage): number => this.drafts.lastOpened(stage.id);
    const last = ours.reduce((latest, stage) => openedAt(stage) > openedAt(latest) ? stage : latest);
    const isOpen = ({ id }: OurStage): boolean => !this.best.value.has(id) && !this.borrowed.value.has(id);
    const open = [...ours.slice(ours.indexOf(last)), ...ours].filter(isOpen);
    return open.find((stage) => stage === last || !stage.isSideTrip) ?? open[0] ?? last;
  }

  /** How many of our stages the player has cleared. */
  get cleared(): number {
    return this.parts.stages.ours.filter(({ id }) => this.best.value.has(id)).length;
  }
}
