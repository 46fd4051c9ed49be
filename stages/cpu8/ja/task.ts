import type { Task } from "../../text.ts";

export default {
  task:
    "A、D、PC の 3 つのレジスタを持つ CPU を作りましょう（最初はすべて 0）。`clk` が上がったら命令 `i` を実行し、ジャンプと停止以外では PC を 1 進めます。`m` はアドレス A のメモリの値（M）です。`pc` には PC を、`addr` には A を出します。`i` がストア命令の間は `w` を 1 にして、`data` に D を出します。",
  why: "これまで作ってきたものが、すべてここに集まります。この面積が総合スコアです。",
} satisfies Task;
