import { type Signal, signal } from "@preact/signals-core";
import type { Point } from "../../game/model.ts";

export const PANELS = ["task", "parts", "tests", "board"] as const;

export type DialogName = "more" | "shortcuts" | "swap" | "share" | "drafts" | "rebuild" | "compact";

/** What is open round the board. None of it is saved. */
export class Screen {
  readonly dialog: Signal<DialogName | undefined> = signal(undefined);
  /** The keyboard's place on the board. */
  readonly cursor: Signal<Point | undefined> = signal(undefined);
  /** A narrow screen shows one panel at a time. */
  readonly panel: Signal<typeof PANELS[number]> = signal("task");
  readonly isDiagramDocked: Signal<boolean> = signal(false);
}
