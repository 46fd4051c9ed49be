import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en: "Two rows of the truth table give a 1. Can you build a path for each?",
    ja: "真理値表で 1 になる行は 2 つです。それぞれに専用の通り道を作れないでしょうか？",
  },
  plan: {
    en:
      "Make two paths from a constant 1 to `out`, each with one relay of either kind. One conducts when `a` is 1 and `b` is 0, and the other when it is the other way round.",
    ja:
      "定数 1 から `out` への道を 2 本作り、それぞれに 2 種類のリレーを 1 つずつ入れます。片方は `a` が 1 で `b` が 0 のとき、もう片方はその逆のときに通じるようにします。",
  },
  caption: {
    en:
      "On a 4×3 board, the paths take the top and bottom rows, with all coils facing the middle. `a` comes in from the left, and `b` from the right, crossing the wire that joins the paths.",
    ja:
      "4×3 のボードの上段と下段に道を作り、コイルはすべて中段に向けます。`a` は左から入れ、`b` は 2 本の道をつなぐ配線と交差させて右から入れます。",
  },
} satisfies Hints;
