import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a b",
  outputs: "s c",
  maxSide: 64,
  par: 30,
  memoryless: ({ a, b }) => [a + b === 1, a + b === 2],
});
