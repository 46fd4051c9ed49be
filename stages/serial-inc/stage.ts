import { defineStage, tick } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "serial-inc",
  name: "SERIAL INCREMENT",
  inputs: "a start clk",
  outputs: "out",
  startSize: [10, 8],
  figures,
  behaviour: {
    kind: "clocked",
    next: (carry, { a, start }) => start | carry & a,
    outputs: (carry, { a }) => ({ out: a ^ carry }),
    // 1011 + 1, the low bit first.
    scripts: [[
      {},
      ...tick({ start: 1 }),
      ...tick({ start: 0, a: 1 }),
      ...tick(),
      ...tick({ a: 0 }),
      ...tick({ a: 1 }),
    ]],
  },
});
