import type { Task } from "../../text.ts";

export default {
  task: "`a`、`b`、`c`、`d` がすべて 1 のときだけ、`out` を 1 にしましょう。",
  why: "リレーは、入ってきた値をそのまま通します。入力から直接入れると、CPU のあちこちでマスを節約できます。",
} satisfies Task;
