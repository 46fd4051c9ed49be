import type { Hints } from "../../text.ts";

export default {
  nudge: "In a long addition, what does each column take from the one before, and hand to the next?",
  plan:
    "Split `a` and `b`, and give each lane a FULL ADDER. `ci` goes into the one for lane 0, each carry goes into the next, and the last is `co`. Gather the eight sums into `s`.",
  caption:
    "The first two bits are drawn, and the rest are alike. On a 27×49 board, stack the adders so that each `co` touches the next `ci`, and gather the sums halfway down the right. On the left, lay one bus split along the top and one along the bottom, so that `b` comes down and `a` comes up in the same eight columns.",
} satisfies Hints;
