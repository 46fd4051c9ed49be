import type { Task } from "../../text.ts";

export default {
  task: "Add the bits `a` and `b`. The low digit of the sum goes to `s`, and the carry to `c`.",
  why: "This is where logic turns into arithmetic: in binary, 1 + 1 is 10.",
} satisfies Task;
