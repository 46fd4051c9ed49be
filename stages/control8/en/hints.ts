import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Read the patterns from the left. Each bit either settles the kind of instruction or leaves it to the next bit. Which part sends a signal one of two ways?",
  plan:
    "Send a constant 1 down a chain of four switches, steered by bits 7, 6, 5 and 4. A fifth, steered by bit 0, divides a computation between `wa` and `wd`. One relay also puts a 1 on `wa` when `ldi` is 1. That ties two outputs together, so use switches that never pass on the 0 of their `s`.",
  caption:
    "On a 14×10 board, mirror the bus split and turn it twice, so that lane 7 is on top. The four switches form a staircase, each `b` touching the next `in`, and the fifth switch and the relay go above it on the right.",
} satisfies Hints;
