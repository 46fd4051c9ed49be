import { testAgainstStatement, wrap } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a:8 b:8 ci",
  outputs: "s:8 co",
  maxSide: 256,
  memoryless: ({ a, b, ci }) => [wrap(a + b + ci), a + b + ci > 255],
});
