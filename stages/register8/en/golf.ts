import type { Golf } from "../../golf.ts";

export default {
  idea:
    "The eight bits needn’t each watch the clock. Two relays turn `st` into a pulse of one round as `clk` rises, and all share it. Then a bit is only a latch of two relays: one lets `d` in, and one feeds `q` back.",
  captions: [
    "`st` is 1 and `clk` is 0, so `armed` is 1. Now `clk` will rise.",
    "`clk` is 1, but `armed` hasn’t heard yet.",
    "`armed` falls, but its last 1 has got through to `write`.",
    "All eight latches have taken `d`, 170, and `write` is already over.",
  ],
} satisfies Golf;
