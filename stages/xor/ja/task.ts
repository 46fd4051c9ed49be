import type { Task } from "../../text.ts";

export default {
  task: "`a` と `b` が違うときだけ、`out` を 1 にしましょう。",
  why: "XOR は、繰り上がりを無視した足し算です。あらゆる加算器の中心になります。",
} satisfies Task;
