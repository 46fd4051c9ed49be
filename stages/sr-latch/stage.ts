import { defineStage } from "../define.ts";

export default defineStage({
  id: "sr-latch",
  name: "SR LATCH",
  inputs: "s r",
  outputs: "q",
  startSize: [7, 6],
  behaviour: {
    kind: "latch",
    allows: ({ s, r }) => !(s && r),
    next: (q, { s, r }) => s ? 1 : r ? 0 : q,
    outputs: (q) => ({ q }),
    scripts: [[{}, { s: 1 }, { s: 0 }, { r: 1 }, { r: 0 }, { s: 1 }, { s: 0 }]],
  },
  task: {
    en:
      "`s` sets `q` to 1 and `r` clears it to 0. While both are 0, `q` stays as it was. It starts at 0, and `s` and `r` are never 1 together.",
    ja:
      "`s` が 1 になったら `q` を 1 に、`r` が 1 になったら 0 にしましょう。どちらも 0 の間は、`q` をそのまま保ちます。最初は 0 で、`s` と `r` が同時に 1 になることはありません。",
  },
  why: {
    en:
      "Your first memory. Here a bit is kept by a relay that feeds itself, holding its own contact closed. The textbook pair of NAND or NOR gates can't start: both halves flip together for ever.",
    ja:
      "はじめての記憶回路です。このゲームでは、リレーが自分の出力で自分を動かし続ける「自己保持」でビットを覚えます。教科書にある NAND や NOR のたすき掛けは、両側が同時に反転し続けてしまい、動きません。",
  },
});
