import type { Tour } from "../../lib/tour/tour.ts";
import schematic from "./schematic.ts";

export default {
  schematic,
  named: "t0 t10 t19 hold intoA intoD aIn dIn pcIn step taken x y noCarry r7",
  regions: {
    timer: "clockLow t# shift hold",
    a: "addr.# aBit aIn",
    d: "data.# dBit dIn",
    pc: "pc.# next pcIn step stepOn",
    alu: "value swap x y andOr notAndOr differ minus passOn y4 notY noCarry isAnd x4 half notSum r#",
    decoder: "compute intoA intoD i# jump w mBit useM",
    jump: "nonzero bySign holds ask taken",
  },
  steps: [{ i: 5 }, { clk: 1 }, { clk: 0 }, { i: 0x83 }, { clk: 1 }],
  cues: [
    "addr=5 data=0 pc=1 i=131 intoD=1",
    "t0=1",
    "hold=0",
    "t3=1 x=1",
    "t8=1 r7=1",
    "t11=1 addr=5 step=1",
    "t14=1 dIn=1",
    "hold=1 data=6 pc=2 addr=5",
  ],
} satisfies Tour;
