import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a:8",
  outputs: "z",
  maxSide: 256,
  memoryless: ({ a }) => [!a],
});
