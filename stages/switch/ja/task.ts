import type { Task } from "../../text.ts";

export default {
  task: "`s` が 0 なら `in` を `a` へ、1 なら `b` へ送りましょう。選ばれなかった側は 0 にします。",
  why:
    "メモリへの書き込みは、たくさんある場所のうち 1 か所だけに届かなければなりません。その行き先を切り替えます。",
} satisfies Task;
