import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("not", {
  "the wrong kind of relay": [
    "out = 1 if a",
    /other kind for the relay at #1: default on/,
    "out = 1 unless a",
  ],
  "coil and input exchanged": [
    "out = a unless 1",
    /exchange those on the coil of the relay at #1 and the input/,
    "out = 1 unless a",
  ],
  "the relay faces backwards": ["1 = out unless a", /Turn the relay at #1/, "out = 1 unless a"],
  "no constant": [
    "out = x unless a",
    /join a constant 1 to the input of the relay at #1/,
    "out = 1 unless a",
  ],
  "nothing at the coil": ["out = 1", /join “a” to the coil of the relay at #1/, "out = 1 unless a"],
});
