import type { Hints } from "../../text.ts";

export default {
  nudge:
    "While the pulse lasts, the bits move one place every round. You needn't choose where each one goes.",
  plan:
    "Build three latches in a row on one pulse. Then add a second, slower way to arm the pulse: `two` passes while `clk` is 0, and goes through one more relay, so it ends a round later.",
  caption:
    "Ten relays fit 48 cells, such as 8×6. Four of them make the pulse. The slow way closes a relay from a constant, so that it never drives a 0 against the quick way's 1.",
} satisfies Hints;
