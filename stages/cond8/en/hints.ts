import type { Hints } from "../../text.ts";

export default {
  nudge:
    "You have parts that tell whether a number is negative and whether it is 0. What is it when both say no?",
  plan:
    "Give `x` to IS NEGATIVE and IS ZERO. One selector picks `lt` if `x` is negative, and `gt` if not. A second replaces that choice with `eq` if `x` is 0.",
  caption:
    "On a 16×6 board, lay IS ZERO and IS NEGATIVE on their sides with the bus between them. The first selector goes at the bottom, and the second above and to its right, mirrored and turned twice so that `eq` meets the top edge.",
} satisfies Hints;
