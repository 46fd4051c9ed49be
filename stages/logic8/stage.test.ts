import { logic, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "x:8 y:8 op1 op0",
  outputs: "out:8",
  maxSide: 256,
  memoryless: ({ x, y, op1, op0 }) => [logic(x, y, op1 * 2 + op0)],
});
