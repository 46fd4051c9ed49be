import { arith, logic, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "x:8 y:8 u op1 op0 zx sw",
  outputs: "out:8",
  maxSide: 256,
  memoryless: ({ x, y, u, op1, op0, zx, sw }) => {
    if (zx) x = 0;
    if (sw) [x, y] = [y, x];
    return [(u ? logic : arith)(x, y, op1 * 2 + op0)];
  },
});
