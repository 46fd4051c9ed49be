import type { Task } from "../../text.ts";

export default {
  task: "Make `out` equal to `a` − `b`. Results wrap at 8 bits, so 0 − 1 is 255, which also reads as −1.",
  why: "Two's complement lets one adder subtract as well, which saves a whole circuit.",
} satisfies Task;
