import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { timer: "t# shift count feed late load", incrementer: "carry sum", bits: "out.#" },
  steps: [{ in: 5, st: 1 }, { clk: 1 }, { clk: 0 }, { st: 0 }, { clk: 1 }],
  cues: ["out=5 carry=1 t8=1", "shift=1 t0=0", "carry=0", "t8=0", "shift=0 out=6"],
} satisfies Tour;
