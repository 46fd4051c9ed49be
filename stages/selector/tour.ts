import type { Tour } from "../../lib/tour/tour.ts";

export default {
  steps: [{ a: 1 }, { s: 1 }],
  cues: ["s=0 a=1 out=1", "s=1 b=0 out=0"],
} satisfies Tour;
