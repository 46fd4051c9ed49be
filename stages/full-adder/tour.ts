import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { xor: "p", carry: "co", sum: "s alone" },
  steps: [{ ci: 1 }, { a: 1 }],
  cues: ["a=0 b=0 ci=1 s=1 co=0", "p=1", "co=1", "s=0 co=1 alone=0"],
} satisfies Tour;
