import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { pulse: "armed write", latches: "q" },
  steps: [{ d: 1 }, { clk: 1 }],
  cues: ["clk=0 armed=1 q=0", "clk=1 armed=1", "write=1 armed=0", "q=1 write=0"],
} satisfies Tour;
