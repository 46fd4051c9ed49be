import type { Hints } from "../../text.ts";

export default {
  nudge:
    "This is a selector run backwards. Remember that a relay can pass on any signal, and that an output with nothing driving it reads 0.",
  plan:
    "Send `in` to `a` through a default-on relay, and to `b` through a default-off relay. `s` drives both coils.",
  caption:
    "On a 2×3 board, put the relays in the right-hand corners with their coils facing each other. `in` runs down the left, and `s` crosses it to reach the coils.",
} satisfies Hints;
