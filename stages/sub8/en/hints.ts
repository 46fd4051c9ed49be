import type { Hints } from "../../text.ts";

export default {
  nudge:
    "Flip every bit of a byte and add the result to the byte itself. What do you always get, and how far is that from 0?",
  plan:
    "Flipping every bit of `b` and adding 1 gives −`b`. So put a NOT on each lane of `b`, and add that to `a` with ADD 8. A constant 1 on `ci` supplies the extra 1.",
  caption:
    "×8 means one for each lane. On a 27×59 board, ADD 8 leaves ten rows free at the top. Set the NOTs there on a diagonal, with lanes coming in from an upright bus split and going down to one that lies against the adder's `b`.",
} satisfies Hints;
