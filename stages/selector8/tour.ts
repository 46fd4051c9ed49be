import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  steps: [{ a: 15, b: 240 }, { s: 1 }],
  cues: ["s=0 a=15 out=15", "b=240 out=240"],
} satisfies Tour;
