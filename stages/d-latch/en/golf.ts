import type { Golf } from "../../golf.ts";

export default {
  idea:
    "A latch is a selector that can choose its own output. One relay passes `d` while `st` is 1, and the other feeds `q` back to itself while it is 0.",
  captions: [
    "`q` keeps a 1 through its loop, although `d` is 0. Now `st` will rise.",
    "In one round the loop opens and `d` comes in.",
  ],
} satisfies Golf;
