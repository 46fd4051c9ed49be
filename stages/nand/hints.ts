import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "`out` is 1 as long as at least one input is 0. Could the 1 have two ways to get there?",
    ja: "入力のどちらか一方でも 0 なら、`out` は 1 です。1 の通り道を 2 本にできないでしょうか？",
  },
  plan: {
    en:
      "Give `a` and `b` a default-on relay each, both fed by a constant 1. Join their outputs: `out` loses its 1 only when both are open.",
    ja:
      "`a` と `b` にリレー（通常オン）を 1 つずつ用意し、どちらにも定数 1 を入れます。出力どうしをつなげば、両方が切れたときだけ `out` が 0 になります。",
  },
  caption: {
    en:
      "Use two rows of constant, relay and wire, 3×2 in all. Mirror the lower relay so that its coil faces `b` on the bottom edge.",
    ja:
      "定数 1、リレー、配線の並びを 2 段重ねて 3×2 にします。下のリレーは反転させて、コイルを下辺の `b` に向けましょう。",
  },
} satisfies Hints;
