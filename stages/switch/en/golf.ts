import type { Golf } from "../../golf.ts";

export default {
  idea:
    "One relay works out `b`, which is `s` and `in`. Then `a` is `in` unless `b` has taken it: an output can work a coil, so `s` needs only one wire.",
  captions: [
    "`in` comes out at `a`. Now `s` will rise.",
    "`b` rises. For this one round, both outputs are 1.",
    "`b` opens the other relay, and `a` falls.",
  ],
} satisfies Golf;
