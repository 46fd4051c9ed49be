import type { Golf } from "../../golf.ts";

export default {
  idea: "A default-on relay passes a constant 1 until `a` opens it. Nothing else is needed.",
  captions: [
    "`a` is 0, so the 1 gets through to `out`.",
    "`a` rises. A relay takes a round to answer.",
    "The contact is open. Nothing drives `out`, which counts as 0.",
  ],
} satisfies Golf;
