import type { Hints } from "../../text.ts";

export default {
  nudge: "Two rows of the truth table give a 1. Can you build a path for each?",
  plan:
    "Make two paths from a constant 1 to `out`, each with one relay of either kind. One conducts when `a` is 1 and `b` is 0, and the other when it is the other way round.",
  caption:
    "On a 4×3 board, the paths take the top and bottom rows, with all coils facing the middle. `a` comes in from the left, and `b` from the right, crossing the wire that joins the paths.",
} satisfies Hints;
