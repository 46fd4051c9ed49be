import type { Task } from "../../text.ts";

export default {
  task: "Make `out` 1 only when `a` and `b` are both 1.",
  why: "AND lets one signal decide whether another gets through. A CPU is full of such gates.",
} satisfies Task;
