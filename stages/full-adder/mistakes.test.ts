import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("full-adder", {
  "the first carry is dropped": [
    "par:half-adder(a b s=h); par:half-adder(a=h b=ci s c=co)",
    /join “c” of HALF ADDER.* to “co”/,
    "par:half-adder(a b s=h c=co); par:half-adder(a=h b=ci s c=co)",
  ],
  "the first sum and carry exchanged": [
    "par:half-adder(a b s=co c=h); par:half-adder(a=h b=ci s c=co)",
    /exchange those on “s” of HALF ADDER.* and “c” of/,
    "par:half-adder(a b s=h c=co); par:half-adder(a=h b=ci s c=co)",
  ],
  "ci is left out": [
    "par:half-adder(a b s=h c=co); par:half-adder(a=h s c=co)",
    /“ci” goes nowhere.*join “ci” to “b” of HALF ADDER/,
    "par:half-adder(a b s=h c=co); par:half-adder(a=h b=ci s c=co)",
  ],
  "the second adds a again": [
    "par:half-adder(a b s=h c=co); par:half-adder(a b=ci s c=co)",
    /Take “a” of HALF ADDER.* connect it to “s” of HALF ADDER/,
    "par:half-adder(a b s=h c=co); par:half-adder(a=h b=ci s c=co)",
  ],
});
