import { lanes, type Recipes } from "../recipe.ts";

export default {
  // `y` chooses between the lines `same` and `minus`, and the adder slice follows.
  "middle:arith8/arithmetic-slice": {
    drawn: `
      in x@w3 y@w1 same@n0 minus@n1 ci@n8
      out out@e2 same-on@s0 minus-on@s1 co@s8
      ├─+─f>┐ . . . . ├───┬─┐
      +─+─┤ ├─┬─n>┬─┬─+─┬─+─nv
      │ ├─N>┘ └─+─N^├─fv└─N>┴─
      +─+───────┴─┴─N>┤ . . .
    `,
  },
  "middle:arith8/arithmetic-stack": { stackOf: "middle:arith8/arithmetic-slice" },
  "middle:arith8": {
    schematic: `
      in x:8 y:8 op1 op0; out out:8
      record:xor(a=op1 b=op0 out=ci); same = 1 unless ci
      middle:arith8/arithmetic-stack(${lanes("x y out")} same minus=op1 ci)
    `,
  },
} satisfies Recipes;
