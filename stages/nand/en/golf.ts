import type { Golf } from "../../golf.ts";

export default {
  idea:
    "A relay’s input needn’t be a constant. Feed one with `a` and switch it with `b`, and it works out AND by itself. That opens a second relay.",
  captions: [
    "Only `a` is 1, so `out` is 1. Now `b` will rise.",
    "`b` lets `a` through to `both`.",
    "`both` opens the other relay, and `out` falls.",
  ],
} satisfies Golf;
