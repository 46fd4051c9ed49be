import type { ChecklistText } from "../../checklist-text.ts";

export default {
  arithmetic: {
    title: "算術演算をする",
    goal: "`u`、`zx`、`sw` が 0 のとき、`op1` `op0` で選んだ足し算か引き算の結果を `out` に出します。",
    nudge: "4 つともできる部品を、もう作ってあります。",
    plan:
      "`x`、`y`、`op1`、`op0` を ARITHMETIC UNIT につなぎ、結果を `out` へ出します。あとでセレクターを置けるよう、前後を空けておきましょう。",
  },
  logic: {
    title: "論理演算をする",
    goal: "`u` が 1 のときは、AND、OR、XOR、NOT の結果を `out` に出します。",
    nudge: "2 つのユニットは、いつも両方動いていてかまいません。答えを片方だけ出すには？",
    plan:
      "LOGIC UNIT にも同じ 4 つの入力をつなぎます。`s` に `u` をつないだ SELECTOR 8 で、算術演算の結果（`a`）か論理演算の結果（`b`）を選び、`out` へ出します。",
  },
  zeroes: {
    title: "x を 0 にする",
    goal: "`zx` が 1 のとき、両方のユニットに `x` の代わりに 0 を入れます。",
    nudge: "`x` か 0 かを選ぶ、と考えましょう。何もつないでいない入力は、いくつとみなされるでしょう？",
    plan:
      "両方のユニットの手前で、`x` を SELECTOR 8 に通します。`a` に `x`、`s` に `zx` をつなぎ、`b` には何もつなぎません。",
  },
  swaps: {
    title: "x と y を入れ替える",
    goal: "`sw` が 1 のとき、`zx` の処理のあとで 2 つの値を入れ替えます。",
    nudge: "ユニットの 2 つの入力に入る値は、それぞれ 2 通りになります。セレクターはいくつ必要でしょう？",
    plan:
      "`s` に `sw` をつないだ SELECTOR 8 を 2 つ足します。ユニットの `x` へ送るほうは、`a` に `zx` の処理をした `x`、`b` に `y` をつなぎます。`y` へ送るほうは、その逆です。回路図の `zeroed` は、`zx` の処理をした `x` です。",
  },
} satisfies ChecklistText;
