import type { Hints } from "../../text.ts";

export default {
  nudge: "A bus is eight wires in one. Which of the eight tells −1 from 127?",
  plan:
    "Open the bus with a bus split and take lane 7 to `n`. You need no relay, and the other lanes can stay unconnected.",
  caption: "Shrink the board to the split itself, 1×8, and put the pins right against its terminals.",
} satisfies Hints;
