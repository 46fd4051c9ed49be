import type { Hints } from "../hints.ts";

export default {
  nudge: {
    en:
      "Blocking the clock with `st` makes a false edge when `st` rises while `clk` is 1. If the flip-flop stores on every tick instead, what should it store when `st` is 0?",
    ja:
      "`st` でクロックを止める方法では、`clk` が 1 の間に `st` が上がると、余計な書き込みが起きます。毎回必ず書き込むことにしたら、`st` が 0 のときは何を書けばよいでしょう？",
  },
  plan: {
    en:
      "Connect `clk` straight to a flip-flop, and put a selector in front of it. It picks `d` when `st` is 1, and the flip-flop's own `q` when `st` is 0.",
    ja:
      "`clk` はフリップフロップに直接つなぎ、その手前にセレクターを置きます。`st` が 1 なら `d` を、0 ならフリップフロップ自身の `q` を選ばせます。",
  },
  caption: {
    en:
      "On an 18×6 board, put the selector on the left and the flip-flop on the right. `q` returns along the top row, and `d` and `clk` pass under the selector.",
    ja:
      "18×6 のボードの左にセレクター、右にフリップフロップを置きます。`q` は最上段を通して戻し、`d` と `clk` はセレクターの下を通します。",
  },
} satisfies Hints;
