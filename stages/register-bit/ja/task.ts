import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が上がる瞬間に `st` が 1 なら、`d` の値を `q` に取り込みましょう。それ以外のときは、`clk` が 1 の間に `st` が変わっても値を保ちます。最初は 0 です。",
  why: "クロックは止まりませんが、ほとんどの命令は、ほとんどのレジスタを書き換えません。",
} satisfies Task;
