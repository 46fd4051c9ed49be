import type { Task } from "../../text.ts";

export default {
  task:
    "Add 1 to a number that comes on `a`, low bit first. `out` is `a` XOR a carry, which starts at 0. When `clk` rises, the carry becomes 1 if `start` is 1, and otherwise stays 1 only if `a` is 1.",
  why:
    "One bit of adder, used again and again, does the work of eight. The smallest counter counts this way.",
} satisfies Task;
