import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が立ち上がるとき、`d` を `q0` へ、`q0` を `q1` へ、`q1` を `q2` へ送りましょう。`two` が 1 なら、これを 2 回行います。最初はすべて 0 です。",
  why:
    "リレーの列はタイマーになります。パルスを数ラウンド続ければ、小さな回路を 1 クロックで何度も働かせられます。",
} satisfies Task;
