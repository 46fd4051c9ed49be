import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Open one latch with a pulse of one round as `clk` rises. Make that pulse out of `st` instead of a constant: then there is none while `st` is 0, and no selector is needed.",
  captions: [
    "`st` is 1 and `clk` is 0, so `armed` is 1. Now `clk` will rise.",
    "`clk` is 1, but `armed` hasn’t heard yet.",
    "`armed` falls, but its last 1 has got through to `write`.",
    "`q` has taken `d`, and `write` is already over.",
  ],
} satisfies Golf;
