import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  steps: [{ i: 240 }],
  cues: ["i=0 ldi=1 wa=1", "i76=1", "halt=1 ldi=0 wa=0 w=0 jmp=0"],
} satisfies Tour;
