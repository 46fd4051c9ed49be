import { defineStage, EVERY_BYTE, tick } from "../define.ts";
import figures from "./figures.ts";
import formulas from "./formulas.ts";

export default defineStage({
  id: "register8",
  name: "REGISTER 8",
  inputs: "d:8 st clk",
  outputs: "q:8",
  startSize: [40, 64],
  figures,
  behaviour: {
    kind: "clocked",
    formulas,
    next: (q, { d, st }) => st ? d : q,
    outputs: (q) => ({ q }),
    scripts: [[
      {},
      ...tick({ d: 42, st: 1 }),
      { d: 255, st: 0 },
      { clk: 1 },
      { st: 1 },
      { clk: 0 },
      { clk: 1 },
      { d: 7 },
      { clk: 0 },
      ...tick(),
    ]],
    longRun: {
      // From every value to every other, since one bit's store may lean on its neighbours.
      exercises: (random) =>
        EVERY_BYTE.map((from) => () => [
          { d: from, st: 1 },
          { d: ~from, st: 0 },
          ...EVERY_BYTE.slice(from).flatMap((to) => [{ d: from, st: 1 }, { d: to, st: 1 }]),
          { d: from, st: 1 },
          { d: random.byte(), st: 0 },
        ]),
    },
  },
});
