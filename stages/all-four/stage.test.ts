import { testAgainstStatement, testPlainWay } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a b c d",
  outputs: "out",
  maxSide: 64,
  memoryless: ({ a, b, c, d }) => [a + b + c + d === 4],
});

testPlainWay(
  stage,
  "a constant",
  `
  in a@w1 b@w0 c@n1 d@e1
  out out@s1
  f>fv
  F^Fv
  1 │
`,
);
