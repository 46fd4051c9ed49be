import type { Hints } from "../../text.ts";

export default {
  nudge: "A HALF ADDER adds two bits. How would you add three numbers if you could only add two at a time?",
  plan:
    "Add `a` and `b` with one HALF ADDER, then add `ci` to their sum with another. A carry from either one is `co`. If the carries give only 1 or Z, you can tie them together and need no OR.",
  caption:
    "On a 14×6 board, put the two side by side, the second a row higher, with a free column after each. Bring `ci` in at the top right and take `co` out straight below it, so that your adders will stack.",
} satisfies Hints;
