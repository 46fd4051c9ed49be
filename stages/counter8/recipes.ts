import type { Recipes } from "../recipe.ts";

export default {
  "middle:counter8": {
    schematic: `
      in in:8 st clk; out out:8
      record:inc8(a=out out=plus1)
      record:selector8(s=st a=plus1 b=in out=next)
      record:register8(d=next st=1 clk q=out)
    `,
  },
} satisfies Recipes;
