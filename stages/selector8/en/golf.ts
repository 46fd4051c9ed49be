import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Each bit is just two relays, one default on and one default off. Give each row of relays its own split of `out`, and tie the two on the bus, so that no lanes have to cross.",
  captions: [
    "The default-on relays pass `a`, which is 15. Now `s` will rise.",
    "All sixteen contacts move at once, and `out` is `b`, 240.",
  ],
} satisfies Golf;
