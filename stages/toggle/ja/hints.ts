import type { Hints } from "../../text.ts";

export default {
  nudge: "リレーは 1 個につき 1 ラウンド遅れます。`clk` が立ち上がった直後は、`clk` の NOT もまだ 1 です。",
  plan:
    "`clk` の NOT を、コイルに `clk` をつないだリレー（通常オフ）に通すと、1 ラウンドのパルスになります。`q` が 0 ならパルスを `q` へ通し、パルスがない間は `q` を自分自身に戻します。",
  caption:
    "リレー 4 個と定数は 6×3 のボードに収まります。片側にパルスを作る 2 個、反対側に `q` を保つ 2 個を置きます。",
} satisfies Hints;
