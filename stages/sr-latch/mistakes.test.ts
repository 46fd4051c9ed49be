import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("sr-latch", {
  "no holding path": [
    "x = 1 if s; q = x unless r",
    /Nothing holds the value.*One path is missing.*“r” at its coil/,
    "x = 1 if s; q = x unless r; q = q unless r",
  ],
  "the wrong kind of relay on r": [
    "q = 1 if s; k = 1 if r; q = k if q",
    /other kind for the relay at #2: default on/,
    "q = 1 if s; k = 1 unless r; q = k if q",
  ],
  "the wrong kind of relay holds": [
    "q = 1 if s; k = 1 unless r; q = k unless q",
    /other kind for the relay at #3: default off/,
    "q = 1 if s; k = 1 unless r; q = k if q",
  ],
  "r goes nowhere": [
    "q = 1 if s; q = 1 if q",
    /“r” goes nowhere.*one more relay to cut it, with “r” at its coil/,
    "q = 1 if s; k = 1 if q; q = k unless r",
  ],
  "r stops short of its coil": [
    "q = 1 if s; k = 1; q = k if q",
    /“r” goes nowhere.*join “r” to the coil of the relay at #2/,
    "q = 1 if s; k = 1 unless r; q = k if q",
  ],
  "q is not brought back": [
    "q = 1 if s; k = 1 unless r; q = k if z",
    /Nothing holds the value.*join “q” to the coil of the relay at #3/,
    "q = 1 if s; k = 1 unless r; q = k if q",
  ],
  "the textbook's two NORs": [
    "x = 1 unless r; q = x unless n; y = 1 unless s; n = y unless q",
    /self-holding relay/,
    "q = 1 if s; k = 1 unless r; q = k if q",
  ],
});
