import { lanes, type Recipes } from "../recipe.ts";

export default {
  // The latch slice, and a relay that lets its bit out.
  "middle:ram4/memory-slice": {
    drawn: `
      in d@w2 write@n1 read@n5
      out out@e0 write-on@s1 read-on@s5
      ┌─+─┬─┬─f>+─
      f^┼─N^│ └─┤
      ┘ │ └─┘ . │
    `,
  },
  "middle:ram4/memory-stack": { stackOf: "middle:ram4/memory-slice" },
  "middle:ram4/word": {
    schematic: `
      in d:8 pulse chosen; out out:8
      write = pulse if chosen
      middle:ram4/memory-stack(${lanes("d out")} write read=chosen)
    `,
  },
  "middle:ram4/address-decoder": {
    schematic: `
      in a1 a0; out is0 is1 is2 is3
      record:switch(s=a1 in=1 a=low b=high)
      record:switch(s=a0 in={low,high} a={is0,is2} b={is1,is3})
    `,
  },
  "middle:ram4": {
    schematic: `
      in in:8 a1 a0 st clk; out out:8
      middle:register8/pulse(st clk write=pulse)
      middle:ram4/address-decoder(a1 a0 is0 is1 is2 is3)
      middle:ram4/word(d=in pulse chosen=is{0..3} out)
    `,
  },
} satisfies Recipes;
