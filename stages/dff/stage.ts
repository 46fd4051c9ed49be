import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "dff",
  name: "FLIP-FLOP",
  inputs: "d clk",
  outputs: "q",
  startSize: [13, 8],
  figures,
  ideas: ["clock"],
  behaviour: {
    kind: "clocked",
    next: (_, { d }) => d,
    outputs: (q) => ({ q }),
    scripts: [[{}, { d: 1 }, { clk: 1 }, { d: 0 }, { clk: 0 }, { clk: 1 }, { d: 1 }, { clk: 0 }, { clk: 1 }]],
  },
});
