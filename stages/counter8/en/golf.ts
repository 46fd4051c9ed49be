import type { Golf } from "../../golf.ts";

export default {
  idea:
    "Rounds cost no area, so add one bit at a time. A rising edge shifts the bits once round a loop that has a one-bit incrementer in it, and a line of delays says when to stop. To load, feed nothing back, and put `in` on the zeros that are left.",
  captions: [
    "The count is 5, and `carry` holds the 1 to add. Now `clk` will rise.",
    "`shift` sets the bits moving, and a gap starts down the timer at `t0`.",
    "A 0 has come through the incrementer and used up `carry`. The other bits pass unchanged.",
    "The gap reaches `t8`, the end of the timer.",
    "`shift` falls just as every bit is home. The count is 6.",
  ],
} satisfies Golf;
