import type { Task } from "../../text.ts";

export default {
  task: "`x` が負なら `lt` を、0 なら `eq` を、正なら `gt` を `out` に出しましょう。",
  why: "ジャンプするかどうかを決める回路です。プログラムの「もし〜なら」は、すべてここを通ります。",
} satisfies Task;
