import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Something must keep `q` at 1 after `s` has gone back to 0. What if a relay's output drove its own coil?",
    ja:
      "`s` が 0 に戻ったあとも、何かが `q` を 1 に保たなければなりません。リレーの出力を、そのリレー自身のコイルにつないだらどうなるでしょう？",
  },
  plan: {
    en:
      "Make two paths from a constant 1 to `q`. `s` closes the first. The second has a default-off relay that `q` itself holds closed, and a default-on relay with which `r` cuts it.",
    ja:
      "定数 1 から `q` への道を 2 本作ります。1 本目は `s` で通じます。2 本目には、`q` 自身で自己保持するリレー（通常オフ）と、`r` で道を切るリレー（通常オン）を入れます。",
  },
  caption: {
    en:
      "On a 4×3 board, the top row sets and the bottom row holds. The middle row takes `q` back to the coil, and `s` and `r` sit on the top and bottom edges.",
    ja:
      "4×3 のボードの上段がセット用、下段が保持用です。中段で `q` をコイルへ戻し、`s` は上辺、`r` は下辺に置きます。",
  },
} satisfies Hints;
