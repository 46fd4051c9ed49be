import type { Task } from "../../text.ts";

export default {
  task: "Make `z` 1 when all eight bits of `a` are 0.",
  why: "A loop ends when its counter reaches zero, and something has to notice.",
} satisfies Task;
