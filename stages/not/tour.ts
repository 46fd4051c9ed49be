import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 1 }],
  cues: ["a=0 out=1", "a=1 out=1", "out=0"],
} satisfies Tour;
