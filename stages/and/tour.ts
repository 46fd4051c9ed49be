import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 1 }, { b: 1 }],
  cues: ["a=1 b=0 out=0", "b=1 out=1"],
} satisfies Tour;
