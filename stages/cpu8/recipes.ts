import type { Recipes } from "../recipe.ts";

export default {
  "middle:cpu8": {
    seed: 2,
    schematic: `
      in i:8 m:8 clk; out pc:8 addr:8 w data:8
      record:control8(i ldi wa wd w jmp halt)
      record:switch(s=i.4 in=i.5 a=sw b=zx)

      // No instruction both computes and jumps, so one selector chooses D or M for either.
      record:selector(s=jmp a=i.4 b=i.1 out=useM)
      record:selector8(s=useM a=data b=m out=y)
      record:alu8(x=addr y u=i.3 op1=i.2 op0=i.1 zx sw out=result)
      record:cond8(x=y lt=i.4 eq=i.3 gt=i.2 out=holds); taken = holds if jmp

      record:selector8(s=ldi a=result b=i out=nextA)
      record:register8(d=nextA st=wa clk q=addr)
      record:register8(d=result st=wd clk q=data)

      // A halt only keeps PC from storing.
      record:inc8(a=pc out=following); runs = 1 unless halt
      record:selector8(s=taken a=following b=addr out=nextPc)
      record:register8(d=nextPc st=runs clk q=pc)
    `,
  },
  // The record register with no pulse, and each relay of the other kind: `q` follows `d` until `clk` is 1.
  "safe:cpu8/input-latch": {
    drawn: `
      in d:8@w3 clk@n2
      out q:8@e3
      . . │ ┌─f>┐ ┌───┐ ┌─┐
      . . ├─+─┼─+─+─┬─+─F^│
      . ┌─N>+─+─+─+─+─+─┼─┘
      S>+─n>┴─+─┴─+─+─+─+─s<
      ::+─+─n>+───┴─F>┴─+─::
      ::┘ ├─┴─┤ ┌───f>┐ └─::
      ::──+───N>+───+─+─┬─::
      ::──+─n>──┴───+─┴─+─::
      ::┐ ├─┤ ┌─F<┐ │ ┌─+─::
      ::+─N>+─┴─+─┴─+─+─+─::
      ::+─n>+─┬─+─┬─+─+─+─::
      . Nv┼─┴─+─┼─+─┤ │ ├─┐
      . ├─F>┐ └─F>┘ └─+─fv│
      . └───┴─────────┘ └─┘
    `,
  },
  "safe:cpu8/store-decoder": {
    schematic: `
      in i:8; out w
      i76 = i.7 if i.6; i765 = i76 if i.5; w = i765 unless i.4
    `,
  },
  "safe:cpu8": {
    schematic: `
      in i:8 m:8 clk; out pc:8 addr:8 w data:8
      safe:cpu8/input-latch(d={i,m} clk q={heldI,heldM})
      record:cpu8(i=heldI m=heldM clk pc addr data)

      // w must follow the instruction even while the clock is high.
      safe:cpu8/store-decoder(i w)
    `,
  },
} satisfies Recipes;
