import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { blankBoard } from "../../lib/editor/border.ts";
import type { Camera } from "../../lib/editor/camera.ts";
import { Editor, type EditorState } from "../../lib/editor/editor.ts";
import { LiveBoard, type Reading } from "../../lib/editor/live.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { type BorderPin, type Design, makePart, pinWidth } from "../../lib/game/model.ts";
import { Specification } from "../../lib/game/stage.ts";
import type { Progress, Report, Run } from "../../lib/game/verify/report.ts";
import type { Draft } from "../../lib/save/save.ts";
import type { DraftHandle } from "../../lib/save/store.ts";
import type { GameStage } from "../../stages/define.ts";
import { expander } from "../shell/circuits.ts";
import { library, store } from "../shell/save.ts";
import { caseOf, judge } from "../shell/verdicts.ts";

export const inputFieldId = (name: string): string => `input-${name}`;

/** One draft of one stage being worked on: its editor, its live circuit and its verdict. */
export class Session {
  readonly spec: Specification;
  readonly editor: Editor;
  readonly state: Signal<EditorState>;
  readonly design: ReadonlySignal<Design>;
  readonly circuit: ReadonlySignal<Circuit>;
  readonly reading: Signal<Reading>;
  readonly camera: Signal<Camera | undefined> = signal(undefined);
  /** The test step that the board has been put in, as the inputs that lead to it. */
  readonly shownSteps: Signal<readonly number[] | undefined> = signal(undefined);
  /** How the verification of the board as it is now is going. What was found for another board never shows. */
  readonly verification: ReadonlySignal<{ report?: Report; progress?: Progress }>;

  readonly #live: LiveBoard;
  readonly #latest = signal<{ circuit: Circuit; report?: Report; progress?: Progress } | undefined>(
    undefined,
  );
  readonly #disposers: (() => void)[];
  #draft: Draft;
  #handle?: DraftHandle;

  /** Opens the stage's open draft, or a blank board. */
  constructor(readonly stage: GameStage) {
    const [key, stored] = library.peek().draftsOf(stage.id).find(([, draft]) => draft.whole()) ?? [];
    this.#draft = stored?.whole() ?? { stageId: stage.id, design: blankBoard(stage, stage.startSize) };
    this.#handle = stored && { key: key!, raw: stored.raw };

    this.spec = new Specification(stage);
    const bench = { parts: (id: string) => expander.peek().parts(id), maxSide: stage.maxSide };
    this.editor = new Editor(this.#draft.design, bench, {
      changed: (state) => this.state.value = state,
      pinPressed: (pin) => this.#press(pin),
    });
    this.state = signal(this.editor.state);
    this.design = computed(() => this.state.value.design);
    this.circuit = computed(() => expander.value.board(this.design.value));
    this.#live = new LiveBoard(this.spec, this.circuit.peek());
    this.reading = signal(this.#live.read());
    this.verification = computed(() =>
      this.#latest.value?.circuit === this.circuit.value ? this.#latest.value : {}
    );

    this.#disposers = [
      effect(() => {
        const design = this.design.value;
        if (design !== this.#draft.design) this.save({ design });
      }),
      effect(() => {
        this.#live.rewire(this.circuit.value);
        this.reading.value = this.#live.read();
      }),
      effect(() => this.#verify(this.circuit.value)),
    ];
  }

  get draft(): Draft {
    return this.#draft;
  }

  get draftKey(): string | undefined {
    return this.#handle?.key;
  }

  dispose(): void {
    for (const dispose of this.#disposers) dispose();
  }

  save(changes: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...changes };
    this.#handle = store.putDraft(this.#draft, this.#handle);
  }

  setInput(name: string, value: number): void {
    this.#live.set(this.spec.inputs.pack({ [name]: value }, this.#live.inputs));
    this.#show(undefined);
  }

  flipInput(name: string): void {
    this.setInput(name, this.#live.inputs & this.spec.inputs.mask(name) ? 0 : 1);
  }

  powerCycle(): void {
    this.#live.replay([0]);
    this.#show(undefined);
  }

  /** Puts the board in the state of one step of a run, by replaying it from power-on. */
  showStep(run: Run, step: number): void {
    const steps = run.slice(0, step + 1).map(({ inputs }) => inputs);
    this.#live.replay(steps);
    this.#show(steps);
  }

  #show(steps: readonly number[] | undefined): void {
    batch(() => {
      this.reading.value = this.#live.read();
      this.shownSteps.value = steps;
    });
  }

  #press(pin: BorderPin): void {
    if (pin.dir === "out") return;
    if (pinWidth(pin) === 1) this.flipInput(pin.name);
    else document.getElementById(inputFieldId(pin.name))?.focus();
  }

  #verify(circuit: Circuit): () => void {
    const stop = new AbortController();
    // Copying a large board to the worker takes time, so it waits until the edit has been drawn.
    const timer = setTimeout(async () => {
      const part = makePart({ id: "", name: "", stageId: this.stage.id, createdAt: "" }, circuit.design);
      const showProgress = (progress: Progress): void => void (this.#latest.value = { circuit, progress });
      const report = await judge().judge(caseOf(part, expander.peek().parts), stop.signal, showProgress);
      if (report) this.#latest.value = { circuit, report };
    });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }
}
