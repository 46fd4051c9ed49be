import type { Hints } from "../../text.ts";

export default {
  nudge: "Look at the columns for `s` and `c` one at a time. Have you seen them before?",
  plan:
    "`s` is `a` XOR `b`, and `c` is `a` AND `b`. Place the two parts that you have made, and take both inputs to each.",
  caption:
    "On a 6×5 board, put the XOR at the top and the AND in the bottom row. `a` comes down the left side and `b` down the right.",
} satisfies Hints;
