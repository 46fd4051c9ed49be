import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { isBlankBoard } from "../../editor/edit.ts";
import type { Circuit } from "../../game/circuit.ts";
import { type Cause, causeOf } from "../../game/explain/cause.ts";
import { isUnfinished, type Suspect, suspectsOf } from "../../game/explain/suspects.ts";
import { makePart } from "../../game/model.ts";
import type { Specification } from "../../game/stage.ts";
import type { Progress, Report } from "../../game/verify/report.ts";
import type { App } from "../app.ts";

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
  readonly dispose: () => void;

  readonly #latest = signal<{ circuit: Circuit; report?: Report; progress?: Progress } | undefined>(
    undefined,
  );

  constructor(
    readonly app: App,
    readonly stageId: string,
    spec: ReadonlySignal<Specification>,
    circuit: ReadonlySignal<Circuit>,
    /** For the workbench, which has no tests to fail: what is wrong with the live board. */
    liveCause?: ReadonlySignal<Cause | undefined>,
  ) {
    const latest = computed(() =>
      this.#latest.value?.circuit === circuit.value ? this.#latest.value : undefined
    );
    const report = this.report = computed(() => latest.value?.report);
    this.progress = computed(() => latest.value?.progress);
    this.isBlank = computed(() => isBlankBoard(circuit.value.design) && report.value?.verdict !== "invalid");
    const failure = computed(() => this.isBlank.value ? undefined : report.value?.failure);
    this.cause = liveCause ??
      computed(() => failure.value && causeOf(spec.value, circuit.value, failure.value));
    this.slips = computed(() => {
      const failed = failure.value?.at(-1), cause = this.cause.value;
      const isSound = (id: string): boolean => app.verdicts.ofParts.value.get(id)?.verdict === "pass";
      return failed && cause ? suspectsOf(spec.value, circuit.value, cause, failed, isSound) : [];
    });
    this.isUnfinished = computed(() =>
      report.value?.verdict === "wrong-output" && isUnfinished(this.slips.value)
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
    const report = await verdicts.judgeIfPossible(part, parts.expander.peek().parts, { signal, onProgress });
    if (!signal.aborted) this.#latest.value = { circuit, report };
  }
}
