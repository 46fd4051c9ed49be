import { lanes, type Recipes } from "../recipe.ts";

export default {
  // One relay passes the carry down, and two make an XOR.
  "middle:inc8/carry-slice": {
    drawn: `
      in a@w1 ci@n0
      out out@e2 co@s0
      ├───┬─┐
      +─┬─+─nv
      Fv┴─N>┴─
    `,
  },
  "middle:inc8/carry-stack": { stackOf: "middle:inc8/carry-slice" },
  "middle:inc8": {
    schematic: `
      in a:8; out out:8
      middle:inc8/carry-stack(${lanes("a out")} ci=1)
    `,
  },
} satisfies Recipes;
