import type { Task } from "../../text.ts";

export default {
  task: "Make `out` the opposite of `a`: 1 when `a` is 0, and 0 when `a` is 1.",
  why: "Every decision in a computer has an “otherwise”. This is the smallest one.",
} satisfies Task;
