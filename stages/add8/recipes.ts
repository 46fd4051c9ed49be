import { lanes, type Recipes } from "../recipe.ts";

export default {
  // An XOR at each end. Between them, `co` is `ci` where `a` and `b` differ, and `b` elsewhere.
  "middle:add8/adder-slice": {
    drawn: `
      in a@w1 b@w3 ci@n4
      out s@e2 co@s4
      . . . . ├───┬─┐
      ┬─n>┬─┬─+─┬─+─nv
      └─+─N^├─fv└─N>┴─
      ──┴─┴─N>┤ . . .
    `,
  },
  "middle:add8/adder-stack": { stackOf: "middle:add8/adder-slice" },
  "middle:add8": {
    schematic: `
      in a:8 b:8 ci; out s:8 co
      middle:add8/adder-stack(${lanes("a b s")} ci co)
    `,
  },
} satisfies Recipes;
