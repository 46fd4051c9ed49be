import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が 3 回立ち上がるごとに、`out` を反転させましょう。3 回目で 1、6 回目で 0 になり、これを繰り返します。最初は 0 です。",
  why: "輪にしたラッチでビットを回すと、加算器なしで手順を数えられます。",
} satisfies Task;
