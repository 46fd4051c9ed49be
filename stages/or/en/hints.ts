import type { Hints } from "../../text.ts";

export default {
  nudge:
    "An open relay drives nothing at all, not even a 0. What happens if two relays share an output wire?",
  plan:
    "Give `a` and `b` a default-off relay each, both fed by a constant 1, and join their outputs. Joining `a` and `b` themselves would short a 1 against a 0.",
  caption:
    "The layout is that of NAND with the other kind of relay: two rows, 3×2, with `a` on the top edge and `b` on the bottom.",
} satisfies Hints;
