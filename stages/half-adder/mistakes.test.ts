import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("half-adder", {
  "sum and carry exchanged": [
    "par:xor(a b out=c); par:and(a b out=s)",
    /exchange those on “c” and “s”/,
    "par:xor(a b out=s); par:and(a b out=c)",
  ],
  "b reaches only one part": [
    "par:xor(a b out=s); par:and(a out=c)",
    /join “b” to “b” of AND/,
    "par:xor(a b out=s); par:and(a b out=c)",
  ],
  "an OR for the sum": [
    "par:or(a b out=s); par:and(a b out=c)",
    /one more relay to cut it, with “c” at its coil/,
    "par:or(a b out=x); par:and(a b out=c); s = x unless c",
  ],
});
