import { contains, type Point, type Size } from "../game/model.ts";
import type { Gesture, Proposal } from "./tools/gesture.ts";

/** What the editor is in the middle of. */
export type Mode =
  /** Nothing. The tool may show what a click would do. */
  | { kind: "idle" }
  /** Between a press and its release. `before` is the mode at the press. */
  | { kind: "dragging"; gesture: Gesture; before: Mode }
  /** Between the two clicks of a gesture. */
  | { kind: "waiting"; gesture: Gesture }
  /** Showing an edit that does more than was asked, until it is accepted or dropped. */
  | { kind: "offering"; offer: Proposal };

type Dragging = Extract<Mode, { kind: "dragging" }>;

export const IDLE: Mode = { kind: "idle" };

/** A gesture waits for one more click at most, so that a second click on the same spot ends it. */
export function afterRelease({ gesture, before }: Dragging, proposal: Proposal): Mode {
  const hasWaited = before.kind === "waiting" && before.gesture === gesture;
  return proposal.waits && !hasWaited ? { kind: "waiting", gesture } : IDLE;
}

/** An offer, or a gesture between its clicks, is kept, so that the view can be moved meanwhile. */
export function afterCancel({ before }: Dragging): Mode {
  return before.kind === "dragging" ? IDLE : before;
}

/** The gesture that a press goes on with, if it doesn't begin the tool's own. */
export function pendingGesture(mode: Mode, board: Size, cell: Point): Gesture | undefined {
  if (mode.kind === "waiting") return mode.gesture;
  if (mode.kind !== "offering") return undefined;
  const { frame = { x: 0, y: 0, width: board.width, height: board.height }, adjust } = mode.offer;
  return contains(frame, cell) ? adjust : undefined;
}
