import type { Hints } from "../../text.ts";

export default {
  nudge:
    "All four results are `x` plus something. What does `op0` change about that something, and what does `op1` change?",
  plan:
    "Let `op0` choose between `y` and the byte 1, which is a bus split with a constant 1 on lane 0 alone. Let `op1` choose between that byte and the same byte with every bit flipped. Add the result to `x` with one ADD 8, with `op1` on `ci` to complete the subtraction.",
  caption:
    "×8 means one for each lane. On a 40×51 board, ADD 8 takes the right side, with two rows above it for `op1` and a bus. Up the left side come the byte 1, the first selector, the NOTs on a diagonal, and the second selector.",
} satisfies Hints;
