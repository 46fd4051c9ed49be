import type { Task } from "../../text.ts";

export default {
  task: "`a` の 8 ビットがすべて 0 のとき、`z` を 1 にしましょう。",
  why: "ループは、カウンターが 0 になったら終わります。その瞬間に気づくための回路です。",
} satisfies Task;
