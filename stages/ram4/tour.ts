import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  named: "p# wrong turn step hold write bit8 bit16 bit24",
  regions: {
    address: "p# wrong",
    timer: "go turn t# step hold busy holdFront",
    pulse: "armed edge write",
    front: "out.#",
    ring: "bit#",
  },
  steps: [{ a1: 1, in: 170, st: 1 }, { clk: 1 }, { clk: 0 }, { st: 0, a1: 0 }, { a1: 1 }],
  cues: ["out=0 wrong=0 p1=0 p0=0", "wrong=1", "turn=1", "step=1 turn=0", "wrong=0 out=170"],
} satisfies Tour;
