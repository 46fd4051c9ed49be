import type { Hints } from "../../text.ts";

export default {
  nudge: "A constant and four relays take five cells. Does the 1 have to come from a constant?",
  plan: "Feed one input straight into the first relay's `in`. The other three inputs each work a coil.",
  caption:
    "Put three default-off relays in a row on a 3×1 board. One input enters at the end of the row, and the other three face the coils.",
} satisfies Hints;
