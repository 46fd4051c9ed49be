import type { BorderPin, Design } from "../game/model.ts";
import { isBlankBoard, type Refusal } from "./edit.ts";

/** What kind of edit a step of history was. */
export type Change =
  | "placed"
  | "wired"
  | "erased"
  | "moved"
  | "oriented"
  | "resized"
  | "swapped"
  | "unpacked"
  | "named"
  | "pins-edited";

/** Something that has happened, for sound, motion and the bin. A preview, or an edit that changes nothing, is none. */
export type EditorEvent =
  | { kind: Change | "undone" | "redone"; previous: Design; design: Design }
  /** Follows the edit that took everything off the board. Undo and redo lose nothing, so they never send it. */
  | { kind: "replaced"; previous: Design }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "offered" }
  | { kind: "pin-pressed"; pin: BorderPin };

export function eventsOfStep(kind: Change, previous: Design, design: Design): EditorEvent[] {
  const events: EditorEvent[] = [{ kind, previous, design }];
  if (isBlankBoard(design) && !isBlankBoard(previous)) events.push({ kind: "replaced", previous });
  return events;
}
