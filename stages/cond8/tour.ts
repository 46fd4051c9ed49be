import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { chain: "z#", choice: "unsigned out" },
  steps: [{ eq: 1 }, { x: 64 }],
  cues: ["x=0 eq=1 out=1", "z6=0", "z0=0", "gt=0 out=0"],
} satisfies Tour;
