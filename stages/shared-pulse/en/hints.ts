import type { Hints } from "../../text.ts";

export default {
  nudge: "Three flip-flops would each work out when `clk` rises. Once is enough.",
  plan:
    "Make one pulse of one round, as in TOGGLE. Each bit is then a default-off relay from `d` and a default-on relay from its own `q`, with the pulse on both coils.",
  caption:
    "On an 11×4 board, the pulse is made in the first two columns and runs along the bottom row. Three latches, each three columns wide, stand on it.",
} satisfies Hints;
