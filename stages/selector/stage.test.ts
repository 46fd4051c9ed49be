import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "s a b",
  outputs: "out",
  maxSide: 64,
  par: 12,
  memoryless: ({ s, a, b }) => [[a, b][s]],
});
