import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("register-bit", {
  "the selector's a and b exchanged": [
    "par:selector(s=st a=d b=q out=n); par:dff(d=n clk q)",
    /exchange those on “a” of SELECTOR.* and “b” of/,
    "par:selector(s=st a=q b=d out=n); par:dff(d=n clk q)",
  ],
  "q is not brought back": [
    "par:selector(s=st b=d out=n); par:dff(d=n clk q)",
    /join “q” to “a” of SELECTOR/,
    "par:selector(s=st a=q b=d out=n); par:dff(d=n clk q)",
  ],
  "st gates the clock": [
    "par:and(a=clk b=st out=g); par:dff(d clk=g q)",
    /let st choose what is stored/,
    "par:selector(s=st a=q b=d out=n); par:dff(d=n clk q)",
  ],
  "st goes nowhere": [
    "par:dff(d clk q)",
    /“st” goes nowhere/,
    "par:selector(s=st a=q b=d out=n); par:dff(d=n clk q)",
  ],
});
