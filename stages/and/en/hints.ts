import type { Hints } from "../../text.ts";

export default {
  nudge: "Think of a path with two gates on it. When can something get all the way through?",
  plan:
    "Send a constant 1 through two default-off relays, one after the other. `a` closes the first and `b` the second.",
  caption: "The constant and both relays fit in one row, 3×1, with `a` and `b` right above the coils.",
} satisfies Hints;
