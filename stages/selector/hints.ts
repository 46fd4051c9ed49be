import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Put the same signal on the coils of a default-on and a default-off relay. How many of the two are closed at any time?",
    ja:
      "リレー（通常オン）とリレー（通常オフ）のコイルに、同じ信号をつないでみましょう。同時にオンになるのは、いくつでしょう？",
  },
  plan: {
    en:
      "Make two paths from a constant 1 to `out`. One conducts when `a` is 1 and `s` is 0, and the other when `b` and `s` are both 1.",
    ja:
      "定数 1 から `out` への道を 2 本作ります。片方は `a` が 1 で `s` が 0 のとき、もう片方は `b` と `s` がともに 1 のときに通じるようにします。",
  },
  caption: {
    en:
      "On a 4×3 board, the paths take the top and bottom rows, and `s` runs between them. Turn the coils for `a` and `b` outwards, to pins on the top and bottom edges.",
    ja:
      "4×3 のボードの上段と下段に道を作り、その間に `s` を通します。`a` と `b` のコイルは外側に向け、上辺と下辺のピンに直接つなぎます。",
  },
} satisfies Hints;
