import type { Task } from "../../text.ts";

export default {
  task: "Pass `a` to `out` while `s` is 0, and `b` while `s` is 1.",
  why: "An instruction chooses which values to work on. Selectors do the choosing.",
} satisfies Task;
