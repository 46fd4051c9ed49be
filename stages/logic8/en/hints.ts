import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Write the four truth tables side by side. Which operations give 1 when both bits are 1, and which when only one is?",
  plan:
    "Make three control lines: `both` is NOT `op1`, `one` is `op1` XOR `op0`, and `flip` is `op1` AND `op0`. In each lane, relays let `both` through when `x` and `y` are 1, `one` when only `x` or only `y` is, and `flip` when `x` is 0. Tie those four paths to make that lane of `out`.",
  caption:
    "Lane 0 is drawn without the bus splits; the other lanes are alike and share the three gates. On a 28×38 board, the gates sit at the top and the control lines run straight down. Each lane takes four rows (`x`, relays, `y`, `out`), with `x` and `y` brought in from above and below as in ADD 8.",
} satisfies Hints;
