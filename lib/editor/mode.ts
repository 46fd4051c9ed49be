import type { Gesture, Proposal } from "./tools/gesture.ts";

/** What the editor is in the middle of. */
export type Mode =
  /** Nothing. The tool may show what a click would do. */
  | { kind: "idle" }
  /** Between a press and its release. `waiting` is the gesture that was waiting at the press, if one was. */
  | { kind: "dragging"; gesture: Gesture; waiting?: Gesture }
  /** Between the two clicks of a gesture. */
  | { kind: "waiting"; gesture: Gesture }
  /** Showing an edit that does more than was asked, until it is accepted or dropped. */
  | { kind: "offering"; offer: Proposal };

type Dragging = Extract<Mode, { kind: "dragging" }>;

export const IDLE: Mode = { kind: "idle" };

/** A gesture waits for one more click at most, so that a second click on the same spot ends it. */
export function afterRelease({ gesture, waiting }: Dragging, proposal: Proposal): Mode {
  return proposal.waits && gesture !== waiting ? { kind: "waiting", gesture } : IDLE;
}

/** A gesture between its clicks is kept, so that the view can be moved meanwhile. */
export function afterCancel({ waiting }: Dragging): Mode {
  return waiting ? { kind: "waiting", gesture: waiting } : IDLE;
}
