import { testAgainstStatement, testPlainWay } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "d two clk",
  outputs: "q0 q1 q2",
  maxSide: 64,
  fromPowerOn() {
    let held = [0, 0, 0];
    return ({ d, two, rises }) => held = [...Array(rises * (1 + two)).fill(d), ...held].slice(0, 3);
  },
});

testPlainWay(
  stage,
  "a selector before each latch",
  `
  in clk@s2 two@w2 d@w0
  out q0@w5 q1@e0 q2@s4
  ┬─f>┬─f>──┬─┬─
  │ ├─N^├───+─N^
  +─┴─+─+─┐ └─┤
  Fv┬─+─┤ └─┬─nv
  ├─+─┼─+───F>┤
  ┴─n<┘ ├───┬─fv
  . ┌─┬─F^┌─+─┤
  1 N>+─┘ ├─N>┘
`,
);
