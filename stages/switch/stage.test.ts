import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "s in",
  outputs: "a b",
  maxSide: 64,
  memoryless: (v) => [v.in && !v.s, v.in && v.s],
});
