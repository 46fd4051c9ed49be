import type { Golf } from "../../golf.ts";

export default {
  idea:
    "One latch is enough, if it opens for only a moment. A relay answers a round late, so the inverse of `clk` is still 1 just after `clk` rises. AND the two, and you have a pulse of one round.",
  captions: [
    "While `clk` is 0, `armed` is 1. Now `clk` will rise.",
    "`clk` is 1, but `armed` hasn’t heard yet.",
    "`armed` falls, but its last 1 has got through to `write`.",
    "`q` has taken `d`, and `write` is already over.",
  ],
} satisfies Golf;
