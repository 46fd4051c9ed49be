import type { Hints } from "../../text.ts";

export default {
  nudge: "Add 1 to 0111 on paper. How many bits do you ever have to add in one column?",
  plan:
    "Give each lane a HALF ADDER. The one for lane 0 adds a constant 1, and each of the others adds the carry from the lane before. The eight sums make `out`, and the last carry is dropped.",
  caption:
    "The first two bits are drawn, and the rest are alike. On a 17×40 board, stack the eight with no gaps and pass the carries down one column on their right. A bus split halfway down each side needs only four columns to spread its lanes.",
} satisfies Hints;
