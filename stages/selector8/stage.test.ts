import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "s a:8 b:8",
  outputs: "out:8",
  maxSide: 256,
  memoryless: ({ s, a, b }) => [[a, b][s]],
});
