import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 1 }, { b: 1 }],
  cues: ["a=1 b=0 s=1 c=0", "s=0 c=1"],
} satisfies Tour;
