import { condition, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "x:8 lt eq gt",
  outputs: "out",
  maxSide: 256,
  memoryless: ({ x, lt, eq, gt }) => [condition(x, lt, eq, gt)],
});
