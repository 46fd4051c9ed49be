import type { Recipes } from "../recipe.ts";

export default {
  "middle:cond8": {
    schematic: `
      in x:8 lt eq gt; out out
      record:neg8(a=x n=negative); record:zero8(a=x z=zero)
      record:selector(s=negative a=gt b=lt out=bySign)
      record:selector(s=zero a=bySign b=eq out)
    `,
  },
} satisfies Recipes;
