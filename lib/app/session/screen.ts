import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { EditorState } from "../../editor/editor.ts";
import type { Point } from "../../game/model.ts";
import { clamp } from "../../game/points.ts";
import type { Inspection } from "../inspection.ts";

export const PANELS = ["task", "parts", "tests", "board"] as const;

export type Panel = typeof PANELS[number];
export type DialogName = "more" | "shortcuts" | "swap" | "share" | "drafts" | "rebuild" | "compact";

/** What is open round the board. None of it is saved. */
export class Screen {
  readonly dialog: Signal<DialogName | undefined> = signal(undefined);
  /** The keyboard's place on the board. */
  readonly cursor: Signal<Point | undefined> = signal(undefined);
  /** What is in the sheet of a small screen. Undefined while the sheet is put away. */
  readonly panel: Signal<Panel | undefined> = signal("task");
  readonly isDiagramDocked: Signal<boolean> = signal(false);
  /** The schematic that is docked, if it is one piece of a checklist and not the stage's whole diagram. */
  readonly dockedPiece: Signal<string | undefined> = signal(undefined);
  /** From a press to its release, or from a first click to the second. The board must not move meanwhile. */
  readonly isMidStroke: ReadonlySignal<boolean>;

  constructor(state: ReadonlySignal<EditorState>, inspection: Inspection) {
    this.isMidStroke = computed(() => ["dragging", "waiting"].includes(state.value.mode));
    this.#putSheetAwayOnEditing(state, inspection);
    this.#keepCursorOnBoard(inspection);
  }

  dockDiagram(piece?: string): void {
    this.dockedPiece.value = piece;
    this.isDiagramDocked.value = true;
    this.panel.value = undefined;
  }

  /** The sheet lies where the tools and the probe's reading are, so it makes way when those are wanted. */
  #putSheetAwayOnEditing(state: ReadonlySignal<EditorState>, { held }: Inspection): void {
    let before = state.peek(), wasMidStroke = false;
    effect(() => {
      const now = state.value;
      if (this.isMidStroke.value) {
        wasMidStroke = true;
        return;
      }
      // A press that only flips an input leaves the tests in view.
      const hasEdited = wasMidStroke && (now.design !== before.design || now.selection !== before.selection);
      const wantsAnswer = now.mode === "offering" || (now.refusal !== undefined && wasMidStroke);
      if (hasEdited || wantsAnswer || now.tool !== before.tool) this.panel.value = undefined;
      before = now;
      wasMidStroke = false;
    });
    effect(() => {
      if (held.value) this.panel.value = undefined;
    });
  }

  #keepCursorOnBoard({ interior }: Inspection): void {
    const width = computed(() => interior.value.circuit.design.width);
    const height = computed(() => interior.value.circuit.design.height);
    effect(() => {
      const last = { x: width.value - 1, y: height.value - 1 }, cursor = this.cursor.peek();
      if (cursor) this.cursor.value = { x: clamp(cursor.x, -1, last.x), y: clamp(cursor.y, -1, last.y) };
    });
  }
}
