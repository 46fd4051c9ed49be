import { lanes, type Recipes } from "../recipe.ts";

export default {
  "middle:register8/pulse": {
    schematic: `
      in st clk; out write
      armed = st unless clk; write = armed if clk
    `,
  },
  // `write` runs down between the relay that takes `d` and the one that keeps `q`.
  "middle:register8/latch-slice": {
    drawn: `
      in d@w2 write@n1
      out q@e0 write-on@s1
      ┌─+─┬─┬─
      f^┼─N^│
      ┘ │ └─┘
    `,
  },
  "middle:register8/latch-stack": { stackOf: "middle:register8/latch-slice" },
  "middle:register8": {
    schematic: `
      in d:8 st clk; out q:8
      middle:register8/pulse(st clk write)
      middle:register8/latch-stack(${lanes("d q")} write)
    `,
  },
} satisfies Recipes;
