import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ s: 1 }, { s: 0 }, { r: 1 }],
  cues: ["s=0 r=0 q=1", "r=1 q=0"],
} satisfies Tour;
