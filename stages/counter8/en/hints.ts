import type { Hints } from "../../text.ts";

export default {
  nudge:
    "A counter is a register that stores on every tick. What are the two values that it might store next?",
  plan:
    "Show a REGISTER 8 on `out`, and hold its own `st` at 1. Feed it from a SELECTOR 8 that picks `in` when the stage's `st` is 1, and otherwise `out` passed through INCREMENT 8.",
  caption:
    "On a 62×50 board, line up the incrementer, the selector and the register from left to right, with their buses level. `out` returns along the bottom row.",
} satisfies Hints;
