import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Read the patterns from the left. Each bit either settles the kind of instruction or leaves it to the next bit. Which part sends a signal one of two ways?",
    ja:
      "パターンを左から読むと、各ビットで命令の種類が決まるか、次のビットに持ち越されるかのどちらかです。信号を 2 方向に振り分ける部品はどれでしょう？",
  },
  plan: {
    en:
      "Send a constant 1 down a chain of four switches, steered by bits 7, 6, 5 and 4. A fifth, steered by bit 0, divides a computation between `wa` and `wd`. One relay also puts a 1 on `wa` when `ldi` is 1.",
    ja:
      "定数 1 を、ビット 7、6、5、4 で切り替わる 4 つのスイッチに順に通します。計算命令は、ビット 0 で切り替わる 5 つ目のスイッチで `wa` と `wd` に分けます。さらにリレーを 1 つ足し、`ldi` が 1 のときも `wa` を 1 にします。",
  },
  caption: {
    en:
      "On a 14×10 board, mirror the bus split so that lane 7 is on top. The four switches form a staircase, each `b` touching the next `in`, and the fifth switch and the relay go above it on the right.",
    ja:
      "14×10 のボードで、レーン 7 が上になるようにスプリッターを反転させます。4 つのスイッチは `b` が次の `in` に接するよう階段状に並べ、5 つ目とリレーは右上に置きます。",
  },
} satisfies Hints;
