import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 1 }],
  cues: ["a=0 b=0 out=0", "a=1 b=0 out=1"],
} satisfies Tour;
