import type { Hints } from "../../text.ts";

export default {
  nudge:
    "You already have both units that calculate. Can zeroing, swapping and picking the answer each be seen as a choice between two bytes?",
  plan:
    "A SELECTOR 8 with nothing on `b` zeroes `x` when `zx` is 1. Two more, with their inputs the opposite way round, swap that and `y` when `sw` is 1. Feed the pair to both the ARITHMETIC UNIT and the LOGIC UNIT, and let a fourth pick the answer by `u`.",
  caption:
    "On an 88×55 board, stack three selectors on the left, then place the arithmetic unit and the logic unit. The last selector lies on its side below the logic unit. `op1` and `op0` run along the top two rows, and the swapped bytes along the bottom two.",
} satisfies Hints;
