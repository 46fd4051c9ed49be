import type { ChecklistText } from "../../checklist-text.ts";

export default {
  adds: {
    title: "x + y",
    goal: "`op1` `op0` が 00 のとき、`x` + `y` を `out` に出します。",
    nudge: "これができる部品を、もう作ってあります。",
    plan:
      "`x` と `y` を ADD 8 につなぎ、`s` を `out` へ出します。残りの部品はすべて `y` の通り道に入るので、そこを空けておきましょう。",
  },
  increments: {
    title: "x + 1",
    goal: "`op1` `op0` が 01 のとき、`x` + 1 を `out` に出します。",
    nudge: "`y` の代わりに別の値を入れれば、同じ加算器で計算できます。",
    plan:
      "数の 1 は、スプリッターのレーン 0 だけに定数 1 をつないで作ります。`s` に `op0` をつないだ SELECTOR 8 で、`y`（`a`）か数の 1（`b`）を選び、加算器に入れます。",
  },
  subtracts: {
    title: "x − y、x − 1",
    goal: "`op1` が 1 のときは、同じ値を `x` に足す代わりに引きます。",
    nudge:
      "引き算は、全ビットを反転して足し、さらに 1 を足すのと同じです。その 1 は、加算器のどこから入れられるでしょう？",
    plan:
      "選んだ値の各レーンを NOT で反転します。`s` に `op1` をつないだ 2 つ目の SELECTOR 8 で、そのままの値（`a`）か反転した値（`b`）を選び、加算器に入れます。`op1` は `ci` にもつなぎます。回路図の `v` は、`op0` で選んだ値です。",
  },
} satisfies ChecklistText;
