import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("xor", {
  "one relay of the wrong kind": [
    "x = 1 if a; out = x if b; y = 1 unless a; out = y if b",
    /other kind for the relay at #2: default on/,
    "x = 1 if a; out = x unless b; y = 1 unless a; out = y if b",
  ],
  "one path is not joined": [
    "x = 1 if a; out = x unless b; y = 1 unless a; z = y if b",
    /join the output of the relay at #4 to “out”/,
    "x = 1 if a; out = x unless b; y = 1 unless a; out = y if b",
  ],
  "only one path": [
    "x = 1 if a; out = x unless b",
    /One path is missing.*“a” at its coil/,
    "x = 1 if a; out = x unless b; out = b unless a",
  ],
  "an OR": [
    "out = 1 if a; out = 1 if b",
    /The 1 reaches “out” through the relay at #1.*must cut that path/,
    "x = 1 if a; out = x unless b; y = 1 if b; out = y unless a",
  ],
});
