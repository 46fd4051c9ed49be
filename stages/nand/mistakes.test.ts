import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("nand", {
  "one relay of the wrong kind": [
    "out = 1 unless a; out = 1 if b",
    /other kind for the relay at #2: default on/,
    "out = 1 unless a; out = 1 unless b",
  ],
  "both relays of the wrong kind": [
    "out = 1 if a; out = 1 if b",
    /other kind for the relay at #1: default on.*one more change/,
    "out = 1 unless a; out = 1 if b",
  ],
  "relays in a row": [
    "x = 1 unless a; out = x unless b",
    /relays at #1 and #2 side by side/,
    "out = 1 unless a; out = 1 unless b",
  ],
  "one output is not joined": [
    "out = 1 unless a; x = 1 unless b",
    /join the output of the relay at #2 to “out”/,
    "out = 1 unless a; out = 1 unless b",
  ],
  "only one relay": [
    "out = 1 unless a",
    /“b” goes nowhere.*One path is missing.*“b” at its coil/,
    "out = 1 unless a; out = 1 unless b",
  ],
});
