import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  named: "orXor andOr notAnd both0 noY0 noX0",
  regions: { decoder: "orXor andOr notAnd", terms: "both# noY# noX#", output: "out.#" },
  steps: [{ x: 12, y: 10 }, { op0: 1 }],
  cues: ["x=12 y=10 out=8 andOr=1 orXor=0", "orXor=1", "out=14"],
} satisfies Tour;
