import type { Task } from "../../text.ts";

export default {
  task:
    "Make `n` 1 when the 8-bit number `a` is negative. In two's complement, that is when its top bit, lane 7, is 1.",
  why: "To compare two numbers, a CPU subtracts them and looks at the sign.",
} satisfies Task;
