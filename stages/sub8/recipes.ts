import { lanes, type Recipes } from "../recipe.ts";

export default {
  // The adder slice, with its two carry relays of the other kind.
  "middle:sub8/borrow-slice": {
    drawn: `
      in a@w1 b@w3 bi@n4
      out out@e2 bo@s4
      . . . . ├───┬─┐
      ┬─n>┬─┬─+─┬─+─nv
      └─+─N^├─nv└─N>┴─
      ──┴─┴─F>┤ . . .
    `,
  },
  "middle:sub8/borrow-stack": { stackOf: "middle:sub8/borrow-slice" },
  "middle:sub8": {
    schematic: `
      in a:8 b:8; out out:8
      middle:sub8/borrow-stack(${lanes("a b out")})
    `,
  },
} satisfies Recipes;
