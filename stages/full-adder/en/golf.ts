import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Work out just one thing first: whether `a` and `b` differ. If they do, `co` is `ci`, and otherwise it is `b`, which is a selector of two relays. The sum can then be made from `co`.",
  captions: [
    "0 + 0 + 1: `ci` passes to `s`. Now `a` will rise.",
    "`p` says that `a` and `b` differ.",
    "So `ci` passes on to `co`.",
    "`co` cuts off `alone`, and `s` settles at 0.",
  ],
} satisfies Golf;
