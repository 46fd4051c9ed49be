import type { Task } from "../../text.ts";

export default {
  task:
    "4 つのバイトを記憶しましょう。`out` には、アドレス `a1` `a0` のバイトを常に出します。`clk` が上がる瞬間に `st` が 1 なら、そこへ `in` を書き込みます。最初はすべて 0 です。",
  why:
    "メモリとは、番地のついたレジスタの集まりです。CPU には、これと同じしくみのメモリが 256 バイトつながります。",
} satisfies Task;
