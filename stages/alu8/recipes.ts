import { lanes, type Recipes } from "../recipe.ts";

export default {
  "middle:alu8/decoder": {
    schematic: `
      in u op1 op0 zx sw; out x1 x0 y1 y0 andOr force c0
      andOr = u unless op1; swap = sw unless andOr; keepX = 1 unless zx
      minus = op1 unless op0; minus = op1 unless u
      odd = op0 unless minus; odd = minus unless op0; c0 = 1 if odd; force = c0 if u
      plainX = keepX unless andOr; x1 = plainX unless c0; x1 = keepX unless y1; x1 = x0 if zx
      x0 = minus if swap; x0 = andOr unless c0
      y1 = 1 if swap; y1 = 1 unless odd; y0 = force if andOr; y0 = minus unless swap
    `,
  },
  // One bit of the circuit in schematic.ts: `x` and `y` each choose between two lines, and an adder follows.
  "middle:alu8/alu-slice": {
    drawn: `
      in x@w2 y@w0 x1@n0 x0@n1 y1@n5 y0@n6 andOr@n12 ci@n15 force@n19
      out out@e2 x1-on@s0 x0-on@s1 y1-on@s5 y0-on@s6 andOr-on@s12 co@s15 force-on@s19
      +─+─────┐ ├─+─f>┐ . . ┌─┤ . . ├───┬─┐ │
      ├─+─f>┐ └─+─+─┤ ├─┬─n>+─+─┬─┬─+─┬─+─nv│
      +─+─┤ │ . │ ├─N>┘ └─+─+─+─N^├─fv└─N>┴─+─
      │ ├─N>┴───+─+───────┴─N>+─┴─N>┼───N<──┤
    `,
  },
  "middle:alu8/alu-stack": { stackOf: "middle:alu8/alu-slice" },
  "middle:alu8": {
    schematic: `
      in x:8 y:8 u op1 op0 zx sw; out out:8
      middle:alu8/decoder(u op1 op0 zx sw x1 x0 y1 y0 andOr force c0)
      middle:alu8/alu-stack(${lanes("x y out")} x1 x0 y1 y0 andOr force ci=c0)
    `,
  },
} satisfies Recipes;
