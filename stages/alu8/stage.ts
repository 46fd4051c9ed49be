import { operate } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "alu8",
  name: "ALU",
  inputs: "x:8 y:8 u op1 op0 zx sw",
  outputs: "out:8",
  startSize: [100, 66],
  figures,
  loadChecklist: async () => (await import("./checklist.ts")).default,
  behaviour: {
    kind: "memoryless",
    outputs: ({ x, y, u, op1, op0, zx, sw }) => {
      const operation = u << 2 | op1 << 1 | op0;
      const zeroed = zx ? 0 : x;
      return { out: sw ? operate(operation, y, zeroed) : operate(operation, zeroed, y) };
    },
    examples: [
      { x: 12, y: 5 },
      { x: 12, y: 5, op1: 1 },
      { x: 12, y: 5, op1: 1, sw: 1 },
      { x: 12, y: 5, op1: 1, zx: 1 },
      { x: 12, y: 5, op1: 1, zx: 1, sw: 1 },
      { x: 12, y: 5, u: 1 },
      { x: 12, y: 5, u: 1, op1: 1, op0: 1 },
    ],
  },
});
