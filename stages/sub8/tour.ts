import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  regions: { xor: "p#", sum: "out.#", borrow: "borrow#" },
  steps: [{ b: 1 }],
  cues: ["a=0 b=0 out=0", "borrow1=1", "borrow4=1", "out=255"],
} satisfies Tour;
