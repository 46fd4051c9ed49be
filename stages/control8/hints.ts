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
  diagram: `
    7: i7, 6: i6, 5: i5, 4: i4, 0: i0 = split(bus: i[])
    a: ldi, b: x = SWITCH(s: i7, in: 1)
    a: compute, b: y = SWITCH(s: i6, in: x)
    a: jmp, b: z = SWITCH(s: i5, in: y)
    a: w, b: halt = SWITCH(s: i4, in: z)
    a: wa, b: wd = SWITCH(s: i0, in: compute)
    out: wa = relay-off(c: ldi, in: 1)
  `,
} satisfies Hints;
