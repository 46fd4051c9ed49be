import { operate } from "../../lib/computer/instruction-set.ts";
import { defineStage } from "../define.ts";

export default defineStage({
  id: "alu8",
  name: "ALU",
  inputs: "x:8 y:8 u op1 op0 zx sw",
  outputs: "out:8",
  startSize: [100, 66],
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
  task: {
    en:
      "First, `zx` sets `x` to 0. Then `sw` swaps `x` and `y`. Last, `u` `op1` `op0` choose the result.\n000: x + y\n001: x + 1\n010: x − y\n011: x − 1\n100: x AND y\n101: x OR y\n110: x XOR y\n111: NOT x",
    ja:
      "まず `zx` が 1 なら `x` を 0 にし、次に `sw` が 1 なら `x` と `y` を入れ替えます。そのうえで、`u` `op1` `op0` に応じた結果を出しましょう。\n000: x + y\n001: x + 1\n010: x − y\n011: x − 1\n100: x AND y\n101: x OR y\n110: x XOR y\n111: NOT x",
  },
  why: {
    en: "Every calculation that your CPU will ever make happens here.",
    ja: "これから作る CPU の計算は、すべてここで行われます。",
  },
});
