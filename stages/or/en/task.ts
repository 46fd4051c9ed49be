import type { Task } from "../../text.ts";

export default {
  task: "Make `out` 1 when `a` or `b` is 1, or both are.",
  why: "OR gathers signals from several places onto one wire.",
} satisfies Task;
