import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "In a long addition, what does each column take from the one before, and hand to the next?",
    ja: "筆算では、それぞれの桁は下の桁から何を受け取り、上の桁へ何を渡すでしょう？",
  },
  plan: {
    en:
      "Split `a` and `b`, and give each lane a FULL ADDER. `ci` goes into the one for lane 0, each carry goes into the next, and the last is `co`. Gather the eight sums into `s`.",
    ja:
      "`a` と `b` をスプリッターで分け、各レーンに FULL ADDER を置きます。`ci` をレーン 0 に入れ、繰り上がりを順に次の桁へ渡すと、最後の繰り上がりが `co` になります。8 つの和は `s` にまとめます。",
  },
  caption: {
    en:
      "The first two bits are drawn, and the rest are alike. On a 27×49 board, stack the adders so that each `co` touches the next `ci`, and gather the sums halfway down the right. On the left, lay one bus split along the top and one along the bottom, so that `b` comes down and `a` comes up in the same eight columns.",
    ja:
      "図は最初の 2 ビット分で、残りも同じです。27×49 の盤面に、`co` が次の `ci` に接するように加算器を積み、和は右端の中ほどでまとめます。左側では上端と下端にスプリッターを横向きに置き、同じ 8 列を使って `b` を上から、`a` を下から届けます。",
  },
} satisfies Hints;
