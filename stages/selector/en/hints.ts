import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Put the same signal on the coils of a default-on and a default-off relay. How many of the two are closed at any time?",
  plan:
    "Make two paths from a constant 1 to `out`. One conducts when `a` is 1 and `s` is 0, and the other when `b` and `s` are both 1.",
  caption:
    "On a 4×3 board, the paths take the top and bottom rows, and `s` runs between them. Turn the coils for `a` and `b` outwards, to pins on the top and bottom edges.",
} satisfies Hints;
