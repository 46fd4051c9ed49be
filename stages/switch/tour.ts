import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ in: 1 }, { s: 1 }],
  cues: ["in=1 s=0 a=1 b=0", "b=1 a=1", "a=0 b=1"],
} satisfies Tour;
