import type { Task } from "../../text.ts";

export default {
  task:
    "First, `zx` sets `x` to 0. Then `sw` swaps `x` and `y`. Last, `u` `op1` `op0` choose the result.\n000: x + y\n001: x + 1\n010: x − y\n011: x − 1\n100: x AND y\n101: x OR y\n110: x XOR y\n111: NOT x",
  why: "Every calculation that your CPU will ever make happens here.",
} satisfies Task;
