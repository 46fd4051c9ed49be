import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  steps: [{ b: 1 }, { a: 1 }],
  cues: ["a=0 b=1 out=1", "copy=1", "out=0"],
} satisfies Tour;
