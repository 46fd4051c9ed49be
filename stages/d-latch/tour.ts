import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ d: 1, st: 1 }, { st: 0 }, { d: 0 }, { st: 1 }],
  cues: ["d=0 st=0 q=1", "st=1 q=0"],
} satisfies Tour;
