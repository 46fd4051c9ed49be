import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  named: "andOr swap minus force x# y# m#",
  regions: {
    decoder: "andOr swap keepX minus odd c0 force plainX x# y#",
    operands: "m# n#",
    xor: "h# p#",
    sum: "out.#",
    carry: "c1 c2 c3 c4 c5 c6 c7",
  },
  steps: [{ x: 5, y: 3 }, { op1: 1, sw: 1 }],
  cues: ["x=5 y=3 out=8", "x0=1 x1=0", "m0=0 m1=1 m2=0 m7=1", "out=254"],
} satisfies Tour;
