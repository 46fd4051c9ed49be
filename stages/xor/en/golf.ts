import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Let each input pass unless the other is 1, and tie the two outputs: no constants, and no gates. A relay with nothing at its coil can stand in for a piece of wire.",
  captions: [
    "`b` passes to `out`, since `a` is 0. Now `a` will rise.",
    "The relay with a bare coil hands `a` on, as `copy`.",
    "Each input now blocks the other, and `out` falls.",
  ],
} satisfies Golf;
