import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Swap nothing: `y` − `x` is NOT `x` + `y` + 1. So one adder does it all, if each operand can be kept, inverted, 0 or all ones. For logic, force every carry to 1, and for AND and OR cut off half of the first XOR.",
  captions: [
    "5 + 3 is 8. Now it will swap and subtract.",
    "`x0` is on and `x1` is off, which tells every bit to invert `x`.",
    "`m0` to `m7` are the inverse of `x`.",
    "NOT 5 + 3 + 1 is 254, which is −2.",
  ],
} satisfies Golf;
