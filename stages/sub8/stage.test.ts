import { testAgainstStatement, wrap } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a:8 b:8",
  outputs: "out:8",
  maxSide: 256,
  memoryless: ({ a, b }) => [wrap(a - b)],
});
