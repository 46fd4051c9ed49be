import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "All four results are `x` plus something. What does `op0` change about that something, and what does `op1` change?",
    ja:
      "4 つの演算は、どれも「`x` に何かを足す」と見なせます。その「何か」を、`op0` はどう変え、`op1` はどう変えるでしょう？",
  },
  plan: {
    en:
      "Let `op0` choose between `y` and the byte 1, which is a bus split with a constant 1 on lane 0 alone. Let `op1` choose between that byte and the same byte with every bit flipped. Add the result to `x` with one ADD 8, with `op1` on `ci` to complete the subtraction.",
    ja:
      "まず `op0` で、`y` か数の 1 かを選びます（1 は、スプリッターのレーン 0 だけに定数 1 をつないで作ります）。次に `op1` で、そのままの値か全ビットを反転した値かを選びます。これを ADD 8 で `x` に足し、`ci` に `op1` をつなげば、引き算もできます。",
  },
  caption: {
    en:
      "×8 means one for each lane. On a 40×51 board, ADD 8 takes the right side, with two rows above it for `op1` and a bus. Up the left side come the byte 1, the first selector, the NOTs on a diagonal, and the second selector.",
    ja:
      "×8 は各レーンに 1 つずつという意味です。40×51 の盤面の右側に ADD 8 を置き、その上の 2 行に `op1` とバスを通します。左側には下から順に、数の 1、1 つ目のセレクター、斜めに並べた NOT、2 つ目のセレクターを置きます。",
  },
} satisfies Hints;
