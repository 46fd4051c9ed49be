import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a:8",
  outputs: "n",
  maxSide: 256,
  memoryless: ({ a }) => [a > 127],
});
