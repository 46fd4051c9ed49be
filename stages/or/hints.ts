import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "An open relay drives nothing at all, not even a 0. What happens if two relays share an output wire?",
    ja: "切れているリレーは、0 さえ出しません。2 つのリレーの出力を同じ配線につなぐと、どうなるでしょう？",
  },
  plan: {
    en:
      "Give `a` and `b` a default-off relay each, both fed by a constant 1, and join their outputs. Joining `a` and `b` themselves would short a 1 against a 0.",
    ja:
      "`a` と `b` にリレー（通常オフ）を 1 つずつ用意し、どちらにも定数 1 を入れて、出力どうしをつなぎます。`a` と `b` を直接つなぐと、1 と 0 がぶつかってショートします。",
  },
  caption: {
    en:
      "The layout is that of NAND with the other kind of relay: two rows, 3×2, with `a` on the top edge and `b` on the bottom.",
    ja:
      "配置は NAND と同じで、リレーの種類だけが違います。2 段の 3×2 にして、`a` を上辺、`b` を下辺に置きます。",
  },
} satisfies Hints;
