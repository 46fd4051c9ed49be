import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Take A, D and PC one at a time, and ask two things: when does it change, and where does the new value come from? The control unit answers the first, and selectors the second.",
    ja:
      "A、D、PC のそれぞれについて、「いつ変わるか」と「新しい値はどこから来るか」を考えましょう。前者は CONTROL UNIT が教えてくれ、後者はセレクターで選べます。",
  },
  plan: {
    en:
      "The ALU takes A as `x`, and D or M (by bit 4) as `y`; a switch steered by bit 4 turns bit 5 into `sw` or `zx`. D stores the result, and A stores the result or, on `ldi`, `i` itself. PC is a counter that loads A when a jump's condition holds for D or M (by bit 1), and loads its own value on `halt`.",
    ja:
      "ALU の `x` には A を、`y` にはビット 4 で選んだ D か M を入れます。ビット 5 は、ビット 4 が 0 なら `sw` へ、1 なら `zx` へ、スイッチで送ります。\nD には計算結果を、A には計算結果か、`ldi` のときは `i` そのものを書き込みます。\nPC はカウンターで、ビット 1 で選んだ D か M がジャンプの条件を満たせば A を、`halt` なら自分自身の値を取り込みます。",
  },
  caption: {
    en:
      "A is `addr`, D is `data`, and the small selector makes PC load on a jump that is taken or on `halt`. On a 130×113 board, line up A, D and the counter along the bottom, with the ALU at the top right and everything else at the top left. Leave about seven rows between top and bottom for wires.",
    ja:
      "A は `addr`、D は `data` です。1 ビットのセレクターは、ジャンプが成立したときと `halt` のときに、PC への書き込みを有効にします。130×113 のボードの下側に A、D、カウンターを並べ、右上に ALU、左上に残りの部品を置いて、上下の間を配線用に 7 行ほど空けましょう。",
  },
} satisfies Hints;
