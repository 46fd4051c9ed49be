import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Don’t invert and add: borrow, as on paper. A bit is two XORs and a selector. Where `a` and `b` differ, `b` is the next borrow, and elsewhere the borrow passes on.",
  captions: [
    "0 − 0. Now `b` will become 1.",
    "Bit 0 has to borrow, so `borrow1` rises.",
    "The other bits agree, so they pass it on. It has reached `borrow4`.",
    "Every bit has borrowed: `out` is 255, which is −1.",
  ],
} satisfies Golf;
