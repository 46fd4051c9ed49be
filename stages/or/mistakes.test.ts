import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("or", {
  "the inputs are tied together": [
    "in a@w0 b@n0\nout out@e0\n┴─",
    /Let it work a relay’s coil/,
    "out = 1 if a; out = 1 if b",
  ],
  "relays in a row": [
    "x = 1 if a; out = x if b",
    /relays at #1 and #2 side by side/,
    "out = 1 if a; out = 1 if b",
  ],
  "one relay of the wrong kind": [
    "out = 1 if a; out = 1 unless b",
    /other kind for the relay at #2: default off/,
    "out = 1 if a; out = 1 if b",
  ],
  "both relays pass an input, and short": [
    "out = a; out = b",
    /Feed the relay from a constant 1, or keep it open/,
    "out = a unless b; out = b if b",
  ],
});
