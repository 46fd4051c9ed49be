import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が 0 から 1 に上がる瞬間に、`d` の値を `q` に取り込みましょう。それ以外のときは値を保ちます。最初は 0 です。",
  why: "CPU は、今の値から次の値を計算します。クロックが上がる瞬間にだけ更新すれば、新旧の値が混ざりません。",
} satisfies Task;
