import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "You have parts that tell whether a number is negative and whether it is 0. What is it when both say no?",
    ja: "負かどうか、0 かどうかを調べる部品は、もうあります。どちらでもないとき、その数は何でしょう？",
  },
  plan: {
    en:
      "Give `x` to IS NEGATIVE and IS ZERO. One selector picks `lt` if `x` is negative, and `gt` if not. A second replaces that choice with `eq` if `x` is 0.",
    ja:
      "`x` を IS NEGATIVE と IS ZERO に入れます。1 つ目のセレクターで、負なら `lt`、そうでなければ `gt` を選びます。2 つ目のセレクターで、0 のときだけ `eq` に差し替えます。",
  },
  caption: {
    en:
      "On a 16×6 board, lay IS ZERO and IS NEGATIVE on their sides with the bus between them. The first selector goes at the bottom, and the second above and to its right, mirrored so that `eq` meets the top edge.",
    ja:
      "16×6 のボードに IS ZERO と IS NEGATIVE を横倒しに置き、間にバスを通します。1 つ目のセレクターは下側に、2 つ目はその右上に反転させて置き、`eq` を上辺から入れます。",
  },
} satisfies Hints;
