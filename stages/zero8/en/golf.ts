import type { Golf } from "../../golf.ts";

export default {
  idea:
    "A 1 gets down a chain of eight relays only if no lane opens one. The chain lies right against the split, so it needs no wire.",
  captions: [
    "`a` is 0, and the 1 runs down the whole chain. Now lane 0 will rise.",
    "The first relay opens, and `z0` falls.",
    "The gap has reached `z3`. It moves one relay a round.",
    "It reaches the end, and `z` falls.",
  ],
} satisfies Golf;
