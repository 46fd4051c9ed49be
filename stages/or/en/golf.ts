import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Two relays that each give 1 or nothing can share an output. Point them at each other in one row, and a single cell of wire joins them.",
  captions: [
    "Both contacts are open. Now `a` will rise.",
    "One relay drives `out`. The other is open, so nothing clashes.",
  ],
} satisfies Golf;
