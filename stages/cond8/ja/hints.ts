import type { Hints } from "../../text.ts";

export default {
  nudge: "負かどうか、0 かどうかを調べる部品は、もうあります。どちらでもないとき、その数は何でしょう？",
  plan:
    "`x` を IS NEGATIVE と IS ZERO に入れます。1 つ目のセレクターで、負なら `lt`、そうでなければ `gt` を選びます。2 つ目のセレクターで、0 のときだけ `eq` に差し替えます。",
  caption:
    "16×6 のボードに IS ZERO と IS NEGATIVE を横倒しに置き、間にバスを通します。1 つ目のセレクターは下側に、2 つ目はその右上に、反転してから 2 回回転させて置き、`eq` を上辺から入れます。",
} satisfies Hints;
