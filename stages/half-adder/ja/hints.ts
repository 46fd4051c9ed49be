import type { Hints } from "../../text.ts";

export default {
  nudge: "真理値表の `s` と `c` の列を、別々に眺めてみましょう。見覚えはありませんか？",
  plan:
    "`s` は `a` と `b` の XOR、`c` は AND です。作っておいた 2 つの部品を置き、両方に `a` と `b` をつなぎます。",
  caption: "6×5 のボードの上側に XOR、最下段に AND を置きます。`a` は左端、`b` は右端に沿って下ろします。",
} satisfies Hints;
