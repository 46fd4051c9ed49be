import { operate } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";

export default defineStage({
  id: "arith8",
  name: "ARITHMETIC UNIT",
  inputs: "x:8 y:8 op1 op0",
  outputs: "out:8",
  startSize: [48, 60],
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
  task: {
    en: "Calculate as `op1` `op0` say.\n00: x + y\n01: x + 1\n10: x − y\n11: x − 1",
    ja: "`op1` `op0` に応じて計算しましょう。\n00: x + y\n01: x + 1\n10: x − y\n11: x − 1",
  },
  why: {
    en: "This is the other half of the ALU: four sums from a single adder.",
    ja: "ALU のもう半分です。加算器 1 つで 4 種類の計算をこなします。",
  },
});
