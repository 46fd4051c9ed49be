import type { Task } from "../../text.ts";

export default {
  task:
    "`clk` が上がるたびに `out` を 1 増やしましょう。ただし `st` が 1 のときは、代わりにバイト `in` を取り込みます。最初は 0 です。",
  why: "これがプログラムカウンターになります。数え上げれば命令が順に進み、値を取り込めばジャンプです。",
} satisfies Task;
