import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { isBlankBoard } from "../../editor/edit.ts";
import type { Circuit } from "../../game/circuit.ts";
import type { AtRest, Cause } from "../../game/explain/cause.ts";
import type { Suspect } from "../../game/explain/suspects.ts";
import { makePart, type Part } from "../../game/model.ts";
import { partsInside } from "../../game/nesting.ts";
import type { Specification } from "../../game/stage.ts";
import { isFailure, type Progress, type Report, type Run } from "../../game/verify/report.ts";
import type { Diagnosis } from "../../mend/diagnosis.ts";
import type { App } from "../app.ts";
import type { Explainer } from "../surroundings.ts";

interface Findings {
  circuit: Circuit;
  report?: Report;
  progress?: Progress;
  diagnosis?: Diagnosis;
}

/** Only on a stage this small, and so with no bus among its inputs, can many changes to a board be tried. */
const MAX_DIAGNOSED_BITS = 4;

/** The verdict on the board as it is now, and what is to blame for it. What was found for another board never shows. */
export class Check {
  readonly report: ReadonlySignal<Report | undefined>;
  readonly progress: ReadonlySignal<Progress | undefined>;
  /** True until the player has built something, so that nothing is held against them before they begin. */
  readonly isBlank: ReadonlySignal<boolean>;
  /** An output has nothing on it yet, so that it is wrong is no news. */
  readonly isUnfinished: ReadonlySignal<boolean>;
  readonly cause: ReadonlySignal<Cause | undefined>;
  /** The slips that have to do with the cause, on the board and inside its parts. */
  readonly slips: ReadonlySignal<Suspect[]>;
  /** What would mend the board. It comes a little after the verdict. */
  readonly diagnosis: ReadonlySignal<Diagnosis | undefined>;
  readonly dispose: () => void;

  readonly #latest = signal<Findings | undefined>(undefined);
  readonly #explainer = signal<Explainer | undefined>(undefined);

  constructor(
    readonly app: App,
    readonly stageId: string,
    readonly spec: ReadonlySignal<Specification>,
    circuit: ReadonlySignal<Circuit>,
    /** For the workbench, which has no tests to fail: the live board, where something may be wrong. */
    live?: ReadonlySignal<AtRest>,
  ) {
    const latest = computed(() =>
      this.#latest.value?.circuit === circuit.value ? this.#latest.value : undefined
    );
    const report = this.report = computed(() => latest.value?.report);
    this.progress = computed(() => latest.value?.progress);
    this.isBlank = computed(() => isBlankBoard(circuit.value.design) && report.value?.verdict !== "invalid");
    const failure = computed(() => this.isBlank.value ? undefined : report.value?.failure);
    this.diagnosis = computed(() => latest.value?.diagnosis);
    const replayed = computed(() =>
      failure.value && this.#explainer.value?.causeOf(spec.value, circuit.value, failure.value)
    );
    this.cause = computed(() => {
      if (live) return this.#explainer.value?.causeAtRest(live.value);
      const cause = replayed.value, toMend = this.diagnosis.value?.places;
      return cause && toMend ? { ...cause, places: [...cause.places, ...toMend] } : cause;
    });
    this.slips = computed(() => {
      const failed = failure.value?.at(-1), cause = this.cause.value;
      const isSound = (id: string): boolean => app.verdicts.ofParts.value.get(id)?.verdict === "pass";
      return failed && cause
        ? this.#explainer.value!.suspectsOf(spec.value, circuit.value, cause, failed, isSound)
        : [];
    });
    this.isUnfinished = computed(() =>
      report.value?.verdict === "wrong-output" && !!this.#explainer.value?.isUnfinished(this.slips.value)
    );
    this.dispose = effect(() => {
      const stop = new AbortController(), board = circuit.value;
      void app.verdicts.attempt.value;
      // Copying a large board to the worker takes time, so it waits until the edit has been drawn.
      const cancel = app.surroundings.clock.after(0, () => this.#verify(board, stop.signal));
      return () => {
        cancel();
        stop.abort();
      };
    });
  }

  async #verify(circuit: Circuit, signal: AbortSignal): Promise<void> {
    const part = makePart({ id: "", name: "", stageId: this.stageId, createdAt: "" }, circuit.design);
    const onProgress = (progress: Progress): void => {
      this.#latest.value = { circuit, progress };
    };
    const { verdicts, parts } = this.app;
    const explainerLoads = this.#loadExplainer(circuit);
    const report = await verdicts.judgeIfPossible(part, parts.expander.peek().parts, {
      signal,
      onProgress,
      withChecklist: true,
    });
    // Without it, a board that is only unfinished would be called wrong for a moment.
    if (report?.verdict !== "pass") await explainerLoads;
    if (signal.aborted) return;
    this.#latest.value = { circuit, report };
    if (!report?.failure || isBlankBoard(circuit.design)) return;
    const diagnosis = await this.#diagnose(part, report.failure, signal);
    if (diagnosis && !signal.aborted) this.#latest.value = { circuit, report, diagnosis };
  }

  async #loadExplainer({ design }: Circuit): Promise<void> {
    if (this.#explainer.peek() || isBlankBoard(design)) return;
    this.#explainer.value = await this.app.surroundings.loadExplainer();
  }

  async #diagnose(part: Part, failure: Run, signal: AbortSignal): Promise<Diagnosis | undefined> {
    if (this.spec.peek().inputs.bits > MAX_DIAGNOSED_BITS) return undefined;
    const { verdicts, parts, stages, surroundings } = this.app;
    const inside = partsInside(part.design, parts.expander.peek().parts);
    // A part that fails is to be mended itself, not worked round.
    if (inside.some(({ id }) => isFailure(verdicts.ofParts.peek().get(id)?.verdict ?? "pass"))) {
      return undefined;
    }
    const definition = stages.find(this.stageId)?.source?.definition;
    return await surroundings.jobs.run("diagnose", { part, inside, definition, failure }, { signal }).catch(
      () => {
        verdicts.hasFailed.value = true;
        return undefined;
      },
    );
  }
}
