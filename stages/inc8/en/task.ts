import type { Task } from "../../text.ts";

export default {
  task: "Make `out` equal to `a` + 1. After 255 comes 0.",
  why: "This is how a CPU gets from one instruction to the next.",
} satisfies Task;
