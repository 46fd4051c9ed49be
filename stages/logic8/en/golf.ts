import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Don’t work out four answers and choose one. Tie three terms to each output: both inputs, `x` without `y`, and no `x`. Decode the operation once, into control lines that allow the terms in all eight bits.",
  captions: [
    "12 AND 10 is 8: `andOr` allows only the bits that both have. Now it will be OR.",
    "`orXor` rises, to allow the bits that just one input has.",
    "The other terms join in on the same wires, and `out` is 14.",
  ],
} satisfies Golf;
