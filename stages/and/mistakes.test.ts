import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("and", {
  "relays side by side": [
    "out = 1 if a; out = 1 if b",
    /relays at #1 and #2 in a row/,
    "x = 1 if a; out = x if b",
  ],
  "one relay of the wrong kind": [
    "x = 1 unless a; out = x if b",
    /other kind for the relay at #1: default off/,
    "x = 1 if a; out = x if b",
  ],
  "the second relay faces backwards": [
    "x = 1 if a; x = out if b",
    /Turn the relay at #2/,
    "x = 1 if a; out = x if b",
  ],
  "both coils on one input": [
    "x = 1 if a; out = x if a",
    /“b” goes nowhere.*coil of the relay at #1 off its wire, and connect it to “b”/,
    "x = 1 if b; out = x if a",
  ],
});
