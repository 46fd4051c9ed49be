import type { Hints } from "../../text.ts";

export default {
  nudge:
    "`out` must be 1 when nothing else is, so the 1 has to come from a constant. Which relay lets it through until its coil gets a 1?",
  plan:
    "Feed a constant 1 through a default-on relay to `out`. Connect `a` to the coil, so that a 1 on `a` opens the relay.",
  caption:
    "Terminals that touch need no wire. Put the constant and the relay side by side on a 2×1 board, and move the pins up against the relay.",
} satisfies Hints;
