import type { Golf } from "../../golf.ts";

export default {
  idea:
    "For the sum, each input passes unless the other is 1. The carry is one more relay, fed by one input and switched by the other, and it fits in the spare corner.",
  captions: [
    "1 + 0: `a` passes to `s`. Now `b` will rise.",
    "The inputs block each other, so `s` falls, and the third relay gives `c`.",
  ],
} satisfies Golf;
