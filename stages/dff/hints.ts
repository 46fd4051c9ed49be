import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "One latch lets changes through for as long as it is open. Think of an airlock, whose two doors are never open together.",
    ja:
      "ラッチ 1 つでは、開いている間ずっと変化が素通りします。2 枚の扉が同時には開かない、エアロックを思い浮かべてください。",
  },
  plan: {
    en:
      "Put two D latches in a row. The first follows `d` while `clk` is 0, so give it `clk` through a NOT. The second shows what the first caught while `clk` is 1.",
    ja:
      "D ラッチを 2 つ直列につなぎます。1 つ目には NOT で反転した `clk` を入れ、`clk` が 0 の間 `d` を追わせます。2 つ目は、`clk` が 1 の間、1 つ目が捕まえた値を出します。",
  },
  caption: {
    en:
      "On a 12×5 board, set the latches side by side with the NOT to their left. Data runs along the top row, and `clk` along the bottom.",
    ja:
      "12×5 のボードにラッチを横に並べ、その左に NOT を置きます。データは最上段、`clk` は最下段に通します。",
  },
} satisfies Hints;
