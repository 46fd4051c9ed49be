import { testAgainstStatement, testPlainWay } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "s a b",
  outputs: "x y",
  maxSide: 64,
  memoryless: ({ s, a, b }) => [[a, b][s], [b, a][s]],
});

testPlainWay(
  stage,
  "constants and an inverted `s`",
  `
  in s@w2 a@n3 b@e2
  out x@s2 y@e0
  1 n>┬─+─f>┬─
  . │ Fv┴─+─F^
  ──┤ ├─F<┴─+─
  1 F>+─┴───┘
`,
);
