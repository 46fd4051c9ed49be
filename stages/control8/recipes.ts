import type { Recipes } from "../recipe.ts";

export default {
  "middle:control8": {
    schematic: `
      in i:8; out ldi wa wd w jmp halt
      // The record switch would pass on the 0 of i.7, which shorts at wa.
      par:switch(s=i.7 in=1 a=ldi b=x)
      record:switch(s=i.6 in=x a=compute b=y)
      record:switch(s=i.5 in=y a=jmp b=z)
      record:switch(s=i.4 in=z a=w b=halt)
      record:switch(s=i.0 in=compute a=wa b=wd)
      wa = ldi
    `,
  },
} satisfies Recipes;
