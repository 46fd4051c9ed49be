import type { Task } from "../../text.ts";

export default {
  task: "Send `in` to `a` while `s` is 0, and to `b` while `s` is 1. The other output is 0.",
  why: "Memory has many words, and a write must reach just one. Switches steer it there.",
} satisfies Task;
