import type { Task } from "../../text.ts";

export default {
  task:
    "Keep three registers, A, D and PC, all 0 at the start. When `clk` rises, carry out the instruction `i` and add 1 to PC, unless it jumps or halts. `m` is M, the byte of memory at A. Show PC on `pc` and A on `addr`. While `i` is a store, `w` is 1 and `data` is D.",
  why: "Everything that you have built comes together here. Its area is your overall score.",
} satisfies Task;
