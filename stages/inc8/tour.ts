import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { output: "out.#", carry: "c#" },
  steps: [{ a: 126 }, { a: 127 }],
  cues: ["a=126 out=127", "c2=1", "c5=1", "out=128"],
} satisfies Tour;
