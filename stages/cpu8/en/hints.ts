import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Take A, D and PC one at a time, and ask two things: when does it change, and where does the new value come from? The control unit answers the first, and selectors the second.",
  plan:
    "The ALU takes A as `x`, and D or M (by bit 4) as `y`; a switch steered by bit 4 turns bit 5 into `sw` or `zx`. D stores the result, and A stores the result or, on `ldi`, `i` itself. PC is a counter that loads A when a jump's condition holds for D or M (by bit 1), and loads its own value on `halt`.",
  caption:
    "A is `addr`, D is `data`, and the small selector makes PC load on a jump that is taken or on `halt`. On a 130×113 board, line up A, D and the counter along the bottom, with the ALU at the top right and everything else at the top left. Leave about seven rows between top and bottom for wires.",
} satisfies Hints;
