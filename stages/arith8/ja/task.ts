import type { Task } from "../../text.ts";

export default {
  task: "`op1` `op0` に応じて計算しましょう。\n00: x + y\n01: x + 1\n10: x − y\n11: x − 1",
  why: "ALU のもう半分です。加算器 1 つで 4 種類の計算をこなします。",
} satisfies Task;
