import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { blankBoard } from "../../lib/editor/border.ts";
import { solePartIn } from "../../lib/editor/commands.ts";
import { isBlankBoard } from "../../lib/editor/edit.ts";
import { Editor, type EditorState } from "../../lib/editor/editor.ts";
import { boundsOf } from "../../lib/editor/fragment.ts";
import { specificationOf } from "../../lib/inspect/live.ts";
import type { Circuit, Instance } from "../../lib/game/circuit.ts";
import { type Cause, causeOf } from "../../lib/game/explain/cause.ts";
import { rectWithin, type Trail } from "../../lib/game/explain/places.ts";
import { type Slip, slipsOf } from "../../lib/game/explain/slips.ts";
import { type Design, makePart, padded, type Point } from "../../lib/game/model.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { sizeProblem } from "../../lib/game/wiring.ts";
import { Specification } from "../../lib/game/stage.ts";
import type { Progress, Report } from "../../lib/game/verify/report.ts";
import { type Draft, originOfDraft, type SavedPart } from "../../lib/save/save.ts";
import type { DraftHandle } from "../../lib/save/store.ts";
import type { GameStage } from "../../stages/define.ts";
import { stageOf } from "../shell/stages.ts";
import type { StageOrWorkbench } from "../../stages/workbench.ts";
import { expander } from "../shell/circuits.ts";
import { defaultPartName } from "../shell/parts.ts";
import { beforeLeaving, library, newId, store } from "../shell/save.ts";
import { caseOf, judge } from "../shell/verdicts.ts";
import { Inspection } from "../inspect/inspection.ts";

export const PANELS = ["task", "parts", "tests", "board"] as const;

/** On a board with a longer side than this, showing a cause zooms in to about this many cells. */
const READABLE_SIDE = 32;

interface Verification {
  report?: Report;
  progress?: Progress;
}

/** One draft of one stage being worked on: its editor, its live circuit and its verdict. */
export class Session {
  /** The stage that the board is tested against. The workbench has none. */
  readonly tested?: GameStage;
  readonly editor: Editor;
  readonly state: Signal<EditorState>;
  readonly design: ReadonlySignal<Design>;
  readonly circuit: ReadonlySignal<Circuit>;
  readonly inspection: Inspection;
  readonly dialog: Signal<"more" | "shortcuts" | "swap" | "share" | "drafts" | undefined> = signal(undefined);
  /** The keyboard's place on the board. */
  readonly cursor: Signal<Point | undefined> = signal(undefined);
  /** A narrow screen shows one panel at a time. */
  readonly panel: Signal<typeof PANELS[number]> = signal("task");
  readonly isDiagramDocked: Signal<boolean> = signal(false);
  /** How the verification of the board as it is now is going. What was found for another board never shows. */
  readonly verification: ReadonlySignal<Verification>;
  /** True until the player has built something, so that nothing is held against them before they begin. */
  readonly isBlank: ReadonlySignal<boolean>;
  /** An output has nothing on it yet, so that it is wrong is no news. */
  readonly isUnfinished: ReadonlySignal<boolean>;
  readonly cause: ReadonlySignal<Cause | undefined>;
  readonly slips: ReadonlySignal<Slip[]>;

  readonly #latest = signal<Verification & { circuit: Circuit } | undefined>(undefined);
  readonly #disposers: (() => void)[];
  #draft: Draft;
  #handle?: DraftHandle;

  /** Opens the stage's open draft, or a blank board. */
  constructor(readonly stage: StageOrWorkbench) {
    const [key, stored] =
      library.peek().draftsOf(stage.id).find(([, draft]) =>
        draft.whole() && !sizeProblem(draft.whole()!.design, MAX_SIDE.any)
      ) ?? [];
    this.#draft = stored?.whole() ?? { stageId: stage.id, design: blankBoard(stage, stage.startSize) };
    this.#handle = stored && { key: key!, raw: stored.raw };

    const tested = this.tested = stageOf(stage.id);
    const context = { parts: (id: string) => expander.peek().parts(id), maxSide: stage.maxSide };
    this.editor = new Editor(this.#draft.design, context, {
      changed: (state) => this.state.value = state,
      happened: (event) => {
        if (event.kind === "pin-pressed") this.inspection.pressPin(event.pin);
      },
    });
    this.state = signal(this.editor.state);
    this.design = computed(() => this.state.value.design);
    const circuit = this.circuit = computed(() => expander.value.board(this.design.value));
    const pins = computed(() =>
      JSON.stringify(this.design.value.pins.map(({ name, dir, width }) => ({ name, dir, width })))
    );
    const spec = tested
      ? signal(new Specification(tested))
      : computed(() => specificationOf({ pins: JSON.parse(pins.value) }));
    this.inspection = new Inspection(spec, circuit, stage);
    this.verification = computed(() =>
      this.#latest.value?.circuit === circuit.value ? this.#latest.value : {}
    );
    const report = computed(() => this.verification.value.report);
    this.isBlank = computed(() => isBlankBoard(this.design.value) && report.value?.verdict !== "invalid");
    const failure = computed(() => this.isBlank.value ? undefined : report.value?.failure);
    this.cause = computed(() => failure.value && causeOf(spec.value, circuit.value, failure.value));
    this.slips = computed(() => failure.value ? slipsOf(circuit.value) : []);
    this.isUnfinished = computed(() =>
      report.value?.verdict === "wrong-output" &&
      this.slips.value.some(({ code }) => code === "undriven-output")
    );

    const saveEdits = (): void => {
      if (this.design.peek() !== this.#draft.design) this.save({});
    };
    this.#disposers = [
      this.inspection.dispose,
      // Packing a CPU takes as long as drawing it, so it has a task of its own, unless the page is going away.
      effect(() => {
        const timer = this.design.value && setTimeout(saveEdits);
        return () => clearTimeout(timer);
      }),
      beforeLeaving(saveEdits),
      saveEdits,
      effect(() => this.#verify(circuit.value)),
    ];
  }

  get spec(): Specification {
    return this.inspection.spec;
  }

  get draft(): Draft {
    return { ...this.#draft, design: this.design.peek() };
  }

  get selectedPart(): Instance | undefined {
    return solePartIn(this.state.value.selection, this.circuit.value.instances);
  }

  get draftKey(): string | undefined {
    return this.#handle?.key;
  }

  /** Whether the board is in the very step that gave the verdict. */
  get isShowingCause(): boolean {
    const steps = this.verification.value.report?.failure?.map((step) => step.inputs);
    return !!steps && this.inspection.isShowingTest.value &&
      this.inspection.stepShownOf(steps) === steps.length - 1;
  }

  dispose(): void {
    for (const dispose of this.#disposers) dispose();
  }

  save(changes: Partial<Draft>): void {
    this.#draft = { ...this.draft, ...changes };
    this.#handle = store.putDraft(this.#draft, this.#handle);
  }

  /** The board as it is, as a part with a new id. */
  newPart(): SavedPart {
    const { stageId, design } = this.draft, origin = originOfDraft(this.draft);
    const details = {
      id: newId(),
      name: defaultPartName(stageId, design),
      stageId,
      createdAt: new Date().toISOString(),
    };
    return { ...makePart(details, design), ...origin === "own" ? {} : { origin } };
  }

  /** Puts the board in the step that failed, and brings what is to blame into view. */
  showCause(trail: Trail = []): void {
    const { report } = this.verification.value;
    batch(() => {
      this.panel.value = "tests";
      this.inspection.look(trail);
      if (report?.failure) {
        this.inspection.showStep(report.failure.map((step) => step.inputs), report.failure.length - 1);
      }
      const interior = this.inspection.interior.value, { width, height } = interior.circuit.design;
      // A wrong output has to be traced back across the board, so that stays in view.
      const places = this.cause.value?.fault === "wrong-output" ? [] : this.cause.value?.places;
      const rects = places?.flatMap((place) => rectWithin(interior, place) ?? []) ??
        report?.problems.slice(0, 1).flatMap((problem) => problem.at ?? []) ?? [];
      if (Math.max(width, height) > READABLE_SIDE && rects.length) {
        this.inspection.camera.value = padded(boundsOf(rects), READABLE_SIDE / 4);
      }
    });
    requestAnimationFrame(() => document.querySelector(".findings")?.scrollIntoView({ block: "nearest" }));
  }

  #verify(circuit: Circuit): () => void {
    const stop = new AbortController();
    // Copying a large board to the worker takes time, so it waits until the edit has been drawn.
    const timer = setTimeout(async () => {
      const part = makePart({ id: "", name: "", stageId: this.stage.id, createdAt: "" }, circuit.design);
      const showProgress = (progress: Progress): void => void (this.#latest.value = { circuit, progress });
      const report = await judge().judge(
        caseOf(part, expander.peek().parts, this.stage.source?.definition),
        stop.signal,
        showProgress,
      );
      if (report) this.#latest.value = { circuit, report };
    });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }
}
