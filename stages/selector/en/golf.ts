import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Relays can pass the data themselves. One passes `b` while `s` is 1, and the other passes `a` while it is 0. Only one is ever closed, so their outputs can be tied.",
  captions: [
    "`s` is 0, so `out` follows `a`. Now `s` will rise.",
    "Both contacts move in the same round, and `out` follows `b`.",
  ],
} satisfies Golf;
