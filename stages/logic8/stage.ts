import { operate } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";

export default defineStage({
  id: "logic8",
  name: "LOGIC UNIT",
  inputs: "x:8 y:8 op1 op0",
  outputs: "out:8",
  startSize: [40, 56],
  behaviour: {
    kind: "memoryless",
    outputs: ({ x, y, op1, op0 }) => ({ out: operate(4 | op1 << 1 | op0, x, y) }),
    examples: [{ x: 12, y: 10 }, { x: 12, y: 10, op0: 1 }, { x: 12, y: 10, op1: 1 }, {
      x: 12,
      y: 10,
      op1: 1,
      op0: 1,
    }],
  },
  task: {
    en:
      "Work on `x` and `y` bit by bit, as `op1` `op0` say.\n00: x AND y\n01: x OR y\n10: x XOR y\n11: NOT x",
    ja:
      "`op1` `op0` に応じて、`x` と `y` をビットごとに演算しましょう。\n00: x AND y\n01: x OR y\n10: x XOR y\n11: NOT x",
  },
  why: {
    en: "Programs use these to test, set and flip single bits. It is one half of the ALU.",
    ja: "プログラムがビットを調べたり、立てたり、反転したりするための回路です。ALU の半分にあたります。",
  },
});
