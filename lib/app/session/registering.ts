import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { area } from "../../game/model.ts";
import { type Mark, marksFor } from "../../game/medals.ts";
import { originOf, type SavedPart } from "../../save/save.ts";
import type { GameStage } from "../../catalogue/game-stage.ts";
import type { App } from "../app.ts";
import type { Unstored } from "../live-save.ts";
import type { Check } from "./check.ts";
import type { OpenDraft } from "./open-draft.ts";

/** What came of registering a board. */
export interface Registration {
  part: SavedPart;
  /** Why the part isn't in storage. Unless there are too many parts, this page holds it. */
  unstored?: Unstored;
  isBest: boolean;
  isFirstClear: boolean;
  /** The highest mark that the stage didn't have before. */
  newMark?: Mark;
}

/** Turning the open board into a part. */
export class Registering {
  readonly isReady: ReadonlySignal<boolean>;
  readonly isDone: ReadonlySignal<boolean>;
  /** The last one, until the player has seen it. */
  readonly latest: Signal<Registration | undefined> = signal(undefined);

  /** The workbench has no `stage`. */
  constructor(
    readonly app: App,
    readonly stage: GameStage | undefined,
    readonly draft: OpenDraft,
    readonly check: Check,
  ) {
    this.isReady = computed(() => {
      const verdict = check.report.value?.verdict;
      return stage ? verdict === "pass" : verdict === "untested" && !check.isBlank.value;
    });
    this.isDone = computed(() =>
      this.isReady.value && app.parts.registeredAs(draft.current.value) !== undefined
    );
  }

  register(): void {
    if (!this.isReady.value || this.isDone.value) return;
    const { app, stage } = this, report = this.check.report.value!;
    const part = app.parts.fromDraft(this.draft.current.value),
      before = app.progress.best.value.get(part.stageId);
    const unstored = app.parts.add(part);
    app.verdicts.note(part.id, report);
    app.backup.noteWork("part");
    app.tutorial.noteRegistered(area(part));
    const isBest = stage !== undefined && originOf(part) === "own" && area(part) < (before ?? Infinity);
    const newMarks = isBest ? marksFor(stage, area(part)).slice(marksFor(stage, before).length) : [];
    this.latest.value = {
      part,
      unstored,
      isBest,
      isFirstClear: isBest && !before,
      newMark: newMarks.at(-1),
    };
  }
}
