import type { Task } from "../../text.ts";

export default {
  task:
    "8 ビットの数 `a` が負のとき、`n` を 1 にしましょう。2 の補数では、最上位ビット（レーン 7）が 1 なら負の数です。",
  why: "CPU は、引き算をして符号を見ることで、2 つの数の大小を比べます。",
} satisfies Task;
