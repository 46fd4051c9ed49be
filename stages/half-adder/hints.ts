import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "Look at the columns for `s` and `c` one at a time. Have you seen them before?",
    ja: "真理値表の `s` と `c` の列を、別々に眺めてみましょう。見覚えはありませんか？",
  },
  plan: {
    en:
      "`s` is `a` XOR `b`, and `c` is `a` AND `b`. Place the two parts that you have made, and take both inputs to each.",
    ja:
      "`s` は `a` と `b` の XOR、`c` は AND です。作っておいた 2 つの部品を置き、両方に `a` と `b` をつなぎます。",
  },
  caption: {
    en:
      "On a 6×5 board, put the XOR at the top and the AND in the bottom row. `a` comes down the left side and `b` down the right.",
    ja: "6×5 のボードの上側に XOR、最下段に AND を置きます。`a` は左端、`b` は右端に沿って下ろします。",
  },
} satisfies Hints;
