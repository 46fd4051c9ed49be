import type { Task } from "../../text.ts";

export default {
  task: "`s` が 0 なら `a` を、1 なら `b` を `out` に出しましょう。",
  why: "どの値を使って計算するかは、命令によって変わります。それを選び分けるのがセレクターです。",
} satisfies Task;
