import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { GameStage, StageOrWorkbench } from "../../catalogue/game-stage.ts";
import { solePartIn } from "../../editor/commands.ts";
import { Editor, type EditorState } from "../../editor/editor.ts";
import type { EditorEvent } from "../../editor/events.ts";
import type { Circuit, Instance } from "../../game/circuit.ts";
import type { Design } from "../../game/model.ts";
import { Specification } from "../../game/stage.ts";
import { specificationOf } from "../../inspect/live.ts";
import type { App } from "../app.ts";
import { Events } from "../events.ts";
import { Inspection } from "../inspection.ts";
import { Check } from "./check.ts";
import { OpenDraft } from "./open-draft.ts";
import { Registering } from "./registering.ts";
import { Screen } from "./screen.ts";

/** The workbench's pins, which change only when one is added, removed or renamed, and not when one is moved. */
function specificationOfPins(design: ReadonlySignal<Design>): ReadonlySignal<Specification> {
  const pins = computed(() =>
    JSON.stringify(design.value.pins.map(({ name, dir, width }) => ({ name, dir, width })))
  );
  return computed(() => specificationOf({ pins: JSON.parse(pins.value) }));
}

/** One draft of one stage being worked on. It only joins its members up: each of them has one job. */
export class Session {
  /** The stage that the board is tested against. The workbench has none. */
  readonly tested?: GameStage;
  readonly draft: OpenDraft;
  readonly editor: Editor;
  readonly state: Signal<EditorState>;
  readonly events: Events<EditorEvent> = new Events();
  readonly design: ReadonlySignal<Design>;
  readonly circuit: ReadonlySignal<Circuit>;
  readonly inspection: Inspection;
  readonly check: Check;
  readonly registering: Registering;
  readonly screen: Screen;

  constructor(readonly app: App, readonly stage: StageOrWorkbench) {
    const { expander } = app.parts, tested = this.tested = app.stages.find(stage.id);
    this.draft = new OpenDraft(app, stage);
    const context = { parts: (id: string) => expander.peek().parts(id), maxSide: stage.maxSide };
    this.editor = new Editor(this.draft.current.peek().design, context, {
      changed: (state) => this.state.value = state,
      happened: (event) => this.#follow(event),
    });
    this.state = signal(this.editor.state);
    this.design = computed(() => this.state.value.design);
    this.circuit = app.parts.circuitOf(this.design);
    const spec = tested ? signal(new Specification(tested)) : specificationOfPins(this.design);
    this.inspection = new Inspection(spec, this.circuit, stage);
    this.screen = new Screen(this.state, this.inspection);
    this.check = new Check(app, stage.id, spec, this.circuit, tested ? undefined : this.inspection.lastStep);
    this.registering = new Registering(app, tested, this.draft, this.check);
  }

  get spec(): Specification {
    return this.inspection.spec;
  }

  get selectedPart(): Instance | undefined {
    return solePartIn(this.state.value.selection, this.circuit.value.instances);
  }

  dispose(): void {
    for (const member of [this.draft, this.inspection, this.check]) member.dispose();
  }

  #follow(event: EditorEvent): void {
    if ("design" in event) {
      const isFromHistory = event.kind === "undone" || event.kind === "redone";
      this.draft.edited(event.design, { isFromHistory });
      if (event.kind === "named" || isFromHistory) {
        this.app.parts.takeNamesOf(this.draft.current.peek(), event.previous);
      }
    }
    if (event.kind === "replaced") void this.draft.binPreviousBoard();
    if (event.kind === "pin-pressed") this.inspection.pressPin(event.pin);
    this.events.tell(event);
  }
}
