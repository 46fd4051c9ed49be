import type { Rect } from "./model.ts";

/** Why a board is `invalid`. `at` is the place to point at, where there is one. */
export type Problem =
  & { at?: Rect }
  & (
    | { code: "bad-size" | "overlap" | "off-board" | "bus-meets-single" }
    | { code: "too-large" | "too-deep" | "too-many-states"; limit: number }
    | { code: "pin-off-board" | "pins-share-slot" | "pins-share-name" | "wrong-pin"; pin: string }
    | { code: "missing-part" | "malformed-part" | "contains-itself" | "misstated-part"; part: string }
  );
