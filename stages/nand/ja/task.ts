import type { Task } from "../../text.ts";

export default {
  task: "`a` と `b` が両方とも 1 のときだけ `out` を 0 に、それ以外は 1 にしましょう。",
  why: "このゲートさえあれば、どんな論理回路でも作れます。ただし、それが最小になることはめったにありません。",
} satisfies Task;
