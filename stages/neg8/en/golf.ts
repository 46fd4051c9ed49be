import type { Golf } from "../../golf.ts";

export default {
  idea: "The sign is lane 7, so a split is all that it takes.",
  captions: [
    "`a` is 0. Now it will become 128, which is −128.",
    "Lane 7 is `n`. With no relay in the way, it takes no time.",
  ],
} satisfies Golf;
