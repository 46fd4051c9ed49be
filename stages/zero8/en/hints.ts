import type { Hints } from "../../text.ts";

export default {
  nudge: "A single 1 in any lane must be enough to turn `z` off. How could each lane cut the same path?",
  plan:
    "Split `a`, and send a constant 1 through eight default-on relays in a row to `z`. Each lane drives one coil.",
  caption:
    "The last block stands for the six relays of lanes 2 to 7. Stand all eight along the split with their coils touching it and the constant on top: 2×9.",
} satisfies Hints;
