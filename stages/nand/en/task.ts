import type { Task } from "../../text.ts";

export default {
  task: "Make `out` 0 when `a` and `b` are both 1, and 1 otherwise.",
  why: "Any logic at all can be made from this one gate, though seldom in the fewest cells.",
} satisfies Task;
