import type { Hints } from "../../text.ts";

export default {
  nudge: "`out` is 1 as long as at least one input is 0. Could the 1 have two ways to get there?",
  plan:
    "Give `a` and `b` a default-on relay each, both fed by a constant 1. Join their outputs: `out` loses its 1 only when both are open.",
  caption:
    "Each relay has a constant of its own. Use two rows of constant, relay and wire, 3×2 in all, with `a` on the top edge and `b` on the bottom. Mirror the lower relay, so that its coil faces down while its arrow still points right.",
} satisfies Hints;
