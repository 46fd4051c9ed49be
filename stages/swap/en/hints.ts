import type { Hints } from "../../text.ts";

export default {
  nudge: "A 0 shorts against a 1 only while both relays are closed. Can you make sure that they never are?",
  plan:
    "Give each output one default-on and one default-off relay, with `s` on both coils. Feed them from `a` and `b`, and tie their outputs. It takes no constant and no NOT.",
  caption:
    "Four relays fit a 4×3 board. Bring `s` through the middle, and stand the relays round it with their coils facing in.",
} satisfies Hints;
