import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Each lane makes the same choice between `a` and `b`. How few relays does one lane need, if a relay passes the lane itself?",
  plan:
    "Split both buses. Pass each lane of `a` through a default-on relay and each lane of `b` through a default-off relay, with `s` on all the coils. Gather each set into a bus again and tie the two: only one drives at a time, so they can't short.",
  caption:
    "×8 means one for each lane. On an 11×17 board, `a` takes the top eight rows, `b` the bottom eight, and `s` the row between. Set the relays on a diagonal between facing bus splits, so that each coil has its own column to reach `s`.",
} satisfies Hints;
