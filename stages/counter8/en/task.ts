import type { Task } from "../../text.ts";

export default {
  task:
    "Each time `clk` rises, `out` goes up by 1, unless `st` is 1: then it takes the byte `in`. It starts at 0.",
  why: "This is the program counter. Counting runs a program in order, and loading is a jump.",
} satisfies Task;
