import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 128 }],
  cues: ["a=0 n=0", "a=128 n=1"],
} satisfies Tour;
