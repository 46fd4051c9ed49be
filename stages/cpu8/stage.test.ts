import { arith, binary, condition, logic, type Statement, testAgainstStatement, wrap } from "../testing.ts";
import stage from "./stage.ts";

function cpu(): Statement {
  let a = 0, d = 0, pc = 0;
  return ({ i, m, rises }) => {
    const bits = binary(i), [, , s1, s0, u, o1, o0, intoD] = [...bits].map(Number);
    if (rises && !bits.startsWith("1111")) {
      pc = wrap(pc + 1);
      if (bits.startsWith("0")) a = i;
      if (bits.startsWith("10")) {
        const [x, y] = [[a, d], [a, m], [d, a], [0, m]][s1 * 2 + s0];
        const result = (u ? logic : arith)(x, y, o1 * 2 + o0);
        if (intoD) d = result;
        else a = result;
      }
      const [lt, eq, gt, c] = [...bits.slice(3)].map(Number);
      if (bits.startsWith("110") && condition(c ? m : d, lt, eq, gt)) pc = a;
    }
    return bits.startsWith("1110") ? [pc, a, 1, d] : [pc, a, 0, null];
  };
}

testAgainstStatement(stage, {
  inputs: "i:8 m:8 clk",
  outputs: "pc:8 addr:8 w data:8",
  maxSide: 512,
  fromPowerOn: cpu,
});
