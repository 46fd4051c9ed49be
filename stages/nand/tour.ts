import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  steps: [{ a: 1 }, { b: 1 }],
  cues: ["a=1 b=0 out=1", "both=1", "out=0"],
} satisfies Tour;
