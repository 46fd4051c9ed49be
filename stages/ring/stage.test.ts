import { testAgainstStatement, testPlainWay } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "clk",
  outputs: "out",
  maxSide: 64,
  fromPowerOn() {
    let edges = 0;
    return ({ rises }) => [Math.floor((edges += rises) / 3) % 2];
  },
});

testPlainWay(
  stage,
  "a count to three and a toggle",
  `
  in clk@n2
  out out@s6
  . ┌─┤ . . ┌─┬─┐
  1 N>fv┌─┬─+─+─nv
  Nv┐ ├─N^├─N>+─┤
  Nv+─+─┴─┤ ┌─+─fv
  │ ├─+─┐ f^┤ ├─┤
  Fv+─┼─+─+─┴─nv│
  └─┴─n<┴─┘ . ├─┘
`,
);
