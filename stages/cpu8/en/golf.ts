import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Area counts and rounds don’t, so work on one bit at a time. A rising edge sends a pulse down a line of delays. While it travels, A, D and PC each shift twice round a loop: the first lap feeds a one-bit ALU and decides the jump, and the second takes in the results. No wide adder or selector is left.",
  captions: [
    "A is 5, and the instruction is D = A + 1, so `intoD` is 1. Now `clk` will rise.",
    "The edge makes one pulse, `t0`, which sets off down the timer.",
    "`hold` lets go. A, D and PC start to shift, one bit a round.",
    "A’s lowest bit reaches the ALU as `x`. The rest follow in single file.",
    "The answer, 6, is coming out at `r7`, to wait in a line of delays. This is its bit 1.",
    "One lap is over, and A is 5 again. `step` starts to add 1 to PC.",
    "On the second lap, the answer goes into D through `dIn`.",
    "The pulse has run out, and `hold` catches every bit: D is 6, and PC is 2.",
  ],
} satisfies Golf;
