import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  named: "same n# c#",
  regions: { decoder: "c0 same", operands: "n#", xor: "p#", sum: "out.#", carry: "c1 c2 c3 c4 c5 c6 c7" },
  steps: [{ x: 5, y: 3 }, { op1: 1 }],
  cues: ["x=5 y=3 out=8", "c0=1", "n0=0 n1=0 n2=1 n7=1", "out=2"],
} satisfies Tour;
