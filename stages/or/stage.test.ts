import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a b",
  outputs: "out",
  maxSide: 64,
  par: 6,
  memoryless: ({ a, b }) => [a + b > 0],
});
