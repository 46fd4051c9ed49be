import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "shared-pulse",
  name: "SHARED PULSE",
  inputs: "d0 d1 d2 clk",
  outputs: "q0 q1 q2",
  startSize: [12, 7],
  figures,
  behaviour: {
    kind: "clocked",
    next: (_, { d0, d1, d2 }) => d0 | d1 << 1 | d2 << 2,
    outputs: (q) => ({ q0: q & 1, q1: q >> 1 & 1, q2: q >> 2 }),
    scripts: [[
      {},
      { d0: 1, d2: 1 },
      { clk: 1 },
      { d0: 0, d1: 1 },
      { clk: 0 },
      ...tick(),
      ...tick({ d1: 0, d2: 0 }),
    ]],
  },
});
