import { operate } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "arith8",
  name: "ARITHMETIC UNIT",
  inputs: "x:8 y:8 op1 op0",
  outputs: "out:8",
  startSize: [48, 60],
  figures,
  loadChecklist: async () => (await import("./checklist.ts")).default,
  behaviour: {
    kind: "memoryless",
    outputs: ({ x, y, op1, op0 }) => ({ out: operate(op1 << 1 | op0, x, y) }),
    examples: [{ x: 12, y: 5 }, { x: 12, y: 5, op0: 1 }, { x: 12, y: 5, op1: 1 }, {
      x: 12,
      y: 5,
      op1: 1,
      op0: 1,
    }, { x: 0, op1: 1, op0: 1 }],
  },
});
