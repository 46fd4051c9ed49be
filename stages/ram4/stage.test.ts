import { testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "in:8 a1 a0 st clk",
  outputs: "out:8",
  maxSide: 256,
  fromPowerOn: () => {
    const words = [[0, 0], [0, 0]];
    return (v) => [v.rises && v.st ? words[v.a1][v.a0] = v.in : words[v.a1][v.a0]];
  },
});
