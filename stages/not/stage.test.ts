import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a",
  outputs: "out",
  maxSide: 64,
  par: 2,
  memoryless: ({ a }) => [!a],
});
