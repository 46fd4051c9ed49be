import type { Task } from "../../text.ts";

export default {
  task: "Pass the byte `a` to `out` while `s` is 0, and the byte `b` while `s` is 1.",
  why: "Wherever two paths meet in a CPU, one of these picks the byte that goes on.",
} satisfies Task;
