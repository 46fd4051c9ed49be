import type { Task } from "../../text.ts";

export default {
  task:
    "`a` に下位ビットから届く数に 1 を足しましょう。`out` は `a` と繰り上がり（最初は 0）の XOR です。`clk` が立ち上がるとき、繰り上がりは `start` が 1 なら 1 になり、そうでなければ `a` が 1 のときだけ残ります。",
  why:
    "1 ビットの加算器も、繰り返し使えば 8 ビット分の働きをします。最小のカウンターはこうして数えています。",
} satisfies Task;
