import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "register-bit",
  name: "REGISTER BIT",
  inputs: "d st clk",
  outputs: "q",
  startSize: [22, 12],
  figures,
  behaviour: {
    kind: "clocked",
    next: (q, { d, st }) => st ? d : q,
    outputs: (q) => ({ q }),
    scripts: [[
      {},
      { d: 1 },
      { clk: 1 },
      { st: 1 },
      { clk: 0 },
      { clk: 1 },
      { d: 0 },
      { clk: 0 },
      { st: 0 },
      ...tick(),
      ...tick({ st: 1 }),
    ]],
  },
});
