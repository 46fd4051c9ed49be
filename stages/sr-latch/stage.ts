import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "sr-latch",
  name: "SR LATCH",
  inputs: "s r",
  outputs: "q",
  startSize: [7, 6],
  figures,
  ideas: ["feedback"],
  behaviour: {
    kind: "latch",
    allows: ({ s, r }) => !(s && r),
    next: (q, { s, r }) => s ? 1 : r ? 0 : q,
    outputs: (q) => ({ q }),
    scripts: [[{}, { s: 1 }, { s: 0 }, { r: 1 }, { r: 0 }, { s: 1 }, { s: 0 }]],
  },
});
