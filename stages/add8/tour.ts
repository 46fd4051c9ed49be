import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { xor: "p#", sum: "s.#", carry: "c# co" },
  steps: [{ a: 255 }, { ci: 1 }],
  cues: ["a=255 b=0 s=255 p0=1 p7=1", "c1=1", "c4=1", "s=0 co=1"],
} satisfies Tour;
