import type { Task } from "../../text.ts";

export default {
  task: "Make `out` 1 only when `a`, `b`, `c` and `d` are all 1.",
  why: "A relay passes on whatever it is fed. Feeding it from an input saves cells all over a CPU.",
} satisfies Task;
