import type { Task } from "../../text.ts";

export default {
  task: "`a` に 1 を足して `out` に出しましょう。255 の次は 0 に戻ります。",
  why: "CPU が次の命令へ進むときに使う回路です。",
} satisfies Task;
