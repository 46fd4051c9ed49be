import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("dff", {
  "both latches on clk": [
    "par:d-latch(d st=clk q=m); par:d-latch(d=m st=clk q)",
    /“st” of D LATCH.* Put a NOT before it/,
    "par:not(a=clk out=low); par:d-latch(d st=low q=m); par:d-latch(d=m st=clk q)",
  ],
  "the NOT on the second latch": [
    "par:not(a=clk out=low); par:d-latch(d st=clk q=m); par:d-latch(d=m st=low q)",
    /exchange those on “st” of D LATCH.* and “st” of D LATCH/,
    "par:not(a=clk out=low); par:d-latch(d st=low q=m); par:d-latch(d=m st=clk q)",
  ],
  "a latch's d and st exchanged": [
    "par:not(a=clk out=low); par:d-latch(d st=low q=m); par:d-latch(d=clk st=m q)",
    /exchange those on “d” of D LATCH.* and “st” of/,
    "par:not(a=clk out=low); par:d-latch(d st=low q=m); par:d-latch(d=m st=clk q)",
  ],
  "one latch alone": [
    "par:d-latch(d st=clk q)",
    /as a plain latch does/,
    "par:not(a=clk out=low); par:d-latch(d st=low q=m); par:d-latch(d=m st=clk q)",
  ],
});
