import type { Task } from "../../text.ts";

export default {
  task: "Add the bytes `a` and `b` and the bit `ci`. The low eight bits go to `s`, and the carry to `co`.",
  why: "Subtracting, counting and comparing are all addition in disguise.",
} satisfies Task;
