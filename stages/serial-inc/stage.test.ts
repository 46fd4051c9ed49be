import { testAgainstStatement, testPlainWay } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "a start clk",
  outputs: "out",
  maxSide: 64,
  fromPowerOn() {
    let isFlipping = false;
    return ({ a, start, rises }) => {
      if (rises && start) isFlipping = true;
      else if (rises && !a) isFlipping = false;
      return [isFlipping ? 1 - a : a];
    };
  },
});

testPlainWay(
  stage,
  "a half adder, an OR and a flip-flop",
  `
  in clk@e4 a@w1 start@n3
  out out@s2
  1 f>┬─f<1
  ┬─F^Fv┐ .
  │ ├─┤ │ .
  │ Nv+─┤ .
  │ ├─┤ f^┬─
  ├─+─nvn^┘
  └─N>┤ 1 .
`,
);
