import type { Golf } from "../../golf.ts";

export default {
  idea:
    "No constant is needed: the 1 that is remembered can come from `s` itself. One relay lets it in, and another feeds `q` back to itself until `r` opens it.",
  captions: [
    "`s` has come and gone, and its 1 still goes round the loop. Now `r` will rise.",
    "`r` opens the loop, and the 1 is lost.",
  ],
} satisfies Golf;
