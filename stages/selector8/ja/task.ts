import type { Task } from "../../text.ts";

export default {
  task: "`s` が 0 ならバイト `a` を、1 ならバイト `b` を `out` に出しましょう。",
  why: "CPU の中でデータの通り道が合流するところには、必ずこれがあります。",
} satisfies Task;
