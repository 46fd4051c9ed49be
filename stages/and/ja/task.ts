import type { Task } from "../../text.ts";

export default {
  task: "`a` と `b` が両方とも 1 のときだけ、`out` を 1 にしましょう。",
  why: "ある信号を通すかどうかを、別の信号で決める。CPU のいたるところで使われるはたらきです。",
} satisfies Task;
