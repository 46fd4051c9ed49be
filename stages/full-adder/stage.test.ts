import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a b ci",
  outputs: "s co",
  maxSide: 64,
  memoryless: ({ a, b, ci }) => [(a + b + ci) % 2, a + b + ci >= 2],
});
