import type { Task } from "../../text.ts";

export default {
  task: "`s` が 0 の間は `x` に `a` を、`y` に `b` を出しましょう。`s` が 1 の間は、2 つを入れ替えます。",
  why:
    "ALU はこうして 2 つの数を入れ替えます。同時に閉じないリレーどうしなら、0 を通すものでも出力を直接つなげます。",
} satisfies Task;
