import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "delay-line",
  name: "DELAY LINE",
  inputs: "d two clk",
  outputs: "q0 q1 q2",
  startSize: [10, 8],
  figures,
  behaviour: {
    kind: "clocked",
    next: (q, { d, two }) => (two ? q << 2 | d << 1 | d : q << 1 | d) & 0b111,
    outputs: (q) => ({ q0: q & 1, q1: q >> 1 & 1, q2: q >> 2 }),
    scripts: [[{}, ...tick({ d: 1 }), ...tick({ d: 0 }), ...tick({ d: 1, two: 1 }), ...tick({ d: 0 })]],
  },
});
