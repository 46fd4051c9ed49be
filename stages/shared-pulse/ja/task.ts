import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が立ち上がるとき、`q0`、`q1`、`q2` に `d0`、`d1`、`d2` を取り込みましょう。それ以外のときは値を保ちます。最初はすべて 0 です。",
  why: "レジスタのパルスは 1 か所で作れば足ります。あとは 1 ビットにつきリレー 2 個で済みます。",
} satisfies Task;
