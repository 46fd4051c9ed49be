import type { Hints } from "../../text.ts";

export default {
  nudge:
    "One latch lets changes through for as long as it is open. Think of an airlock, whose two doors are never open together.",
  plan:
    "Put two D latches in a row. The first follows `d` while `clk` is 0, so give it `clk` through a NOT. The second shows what the first caught while `clk` is 1.",
  caption:
    "On a 12×5 board, set the latches side by side with the NOT to their left. Data runs along the top row, and `clk` along the bottom.",
} satisfies Hints;
