import type { Task } from "../../text.ts";

export default {
  task:
    "Pass one of three inputs to `out`: `lt` when `x` is negative, `eq` when it is 0, and `gt` when it is positive.",
  why: "This decides whether a jump is taken. It is the “if” of every program.",
} satisfies Task;
