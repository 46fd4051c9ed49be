import type { Hints } from "../../text.ts";

export default {
  nudge:
    "The eight bits never affect one another. Which signals does each need for itself, and which can they share?",
  plan:
    "Split `d`, and give each lane to a REGISTER BIT. All eight share `st` and `clk`. A second bus split, turned round, gathers their outputs into `q`.",
  caption:
    "Stack the eight with no gaps on a 30×48 board, with `st` and `clk` running straight down beside them. Put the splits halfway down, so that four lanes fan upwards and four downwards.",
} satisfies Hints;
