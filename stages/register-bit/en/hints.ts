import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Blocking the clock with `st` makes a false edge when `st` rises while `clk` is 1. If the flip-flop stores on every tick instead, what should it store when `st` is 0?",
  plan:
    "Connect `clk` straight to a flip-flop, and put a selector in front of it. It picks `d` when `st` is 1, and the flip-flop's own `q` when `st` is 0.",
  caption:
    "On an 18×6 board, put the selector on the left and the flip-flop on the right. `q` returns along the top row, and `d` and `clk` pass under the selector.",
} satisfies Hints;
