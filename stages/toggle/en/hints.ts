import type { Hints } from "../../text.ts";

export default {
  nudge: "Each relay takes one round. Just after `clk` rises, NOT `clk` is still 1.",
  plan:
    "Pass NOT `clk` through a default-off relay with `clk` on its coil: that is a pulse of one round. The pulse goes to `q` unless `q` is 1, and `q` feeds itself unless there is a pulse.",
  caption:
    "Four relays and a constant fit a 6×3 board: the two that make the pulse at one end, and the two that keep `q` at the other.",
} satisfies Hints;
