import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "A counter is a register that stores on every tick. What are the two values that it might store next?",
    ja:
      "カウンターは、クロックのたびに必ず書き込むレジスタです。次に書き込む値の候補は 2 つあります。何と何でしょう？",
  },
  plan: {
    en:
      "Show a REGISTER 8 on `out`, and hold its own `st` at 1. Feed it from a SELECTOR 8 that picks `in` when the stage's `st` is 1, and otherwise `out` passed through INCREMENT 8.",
    ja:
      "REGISTER 8 の出力を `out` につなぎ、レジスタの `st` は 1 に固定します。入力には SELECTOR 8 を置き、ステージの `st` が 1 なら `in` を、0 なら `out` を INCREMENT 8 に通した値を選ばせます。",
  },
  caption: {
    en:
      "On a 62×50 board, line up the incrementer, the selector and the register from left to right, with their buses level. `out` returns along the bottom row.",
    ja:
      "62×50 のボードに、左から INCREMENT 8、SELECTOR 8、REGISTER 8 を、バスの高さをそろえて並べます。`out` は最下段を通して左へ戻します。",
  },
} satisfies Hints;
