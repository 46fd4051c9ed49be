import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Writing and reading are separate jobs. Every register can see `in` all the time, so which signal must reach only one of them?",
  plan:
    "Give `in` and `clk` to four registers. Three switches steer `st` to one of them, by `a1` and then by `a0`. Three selectors pick the one to show, by `a0` and then by `a1`.",
  caption:
    "On a 79×101 board, put a register in each corner, turned or mirrored so that `q` faces the middle column and `st` and `clk` face the middle rows. The switches and selectors go in that column, and the shared signals run along those rows.",
} satisfies Hints;
