import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  steps: [{ a: 1 }],
  cues: ["a=0 z=1", "z0=0", "z3=0", "z=0"],
} satisfies Tour;
