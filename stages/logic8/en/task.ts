import type { Task } from "../../text.ts";

export default {
  task:
    "Work on `x` and `y` bit by bit, as `op1` `op0` say.\n00: x AND y\n01: x OR y\n10: x XOR y\n11: NOT x",
  why: "Programs use these to test, set and flip single bits. It is one half of the ALU.",
} satisfies Task;
