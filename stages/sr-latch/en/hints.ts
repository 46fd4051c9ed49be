import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Something must keep `q` at 1 after `s` has gone back to 0. What if a relay's output drove its own coil?",
  plan:
    "Make two paths from a constant 1 to `q`. `s` closes the first. The second has a default-off relay that `q` itself holds closed, and a default-on relay with which `r` cuts it.",
  caption:
    "On a 4×3 board, the top row sets and the bottom row holds. The middle row takes `q` back to the coil, and `s` and `r` sit on the top and bottom edges.",
} satisfies Hints;
