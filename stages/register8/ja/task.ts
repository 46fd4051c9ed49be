import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が上がる瞬間に `st` が 1 なら、バイト `d` を `q` に取り込みましょう。それ以外のときは値を保ちます。最初は 0 です。",
  why: "CPU は、計算中の数をこのレジスタ 2 つ（A と D）に入れておきます。",
} satisfies Task;
