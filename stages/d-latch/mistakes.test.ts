import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("d-latch", {
  "the storing relays in the wrong order": [
    "x = 1 if d; q = x if st; k = 1 unless st; q = k if q",
    /relays at #1 and #2 change places.*no extra relay/,
    "x = 1 if st; q = x if d; k = 1 unless st; q = k if q",
  ],
  "no holding path": [
    "x = 1 if st; q = x if d",
    /Nothing holds the value.*One path is missing.*“st” at its coil/,
    "x = 1 if st; q = x if d; q = q unless st",
  ],
  "the wrong kind of relay on the holding path": [
    "x = 1 if st; q = x if d; k = 1 if st; q = k if q",
    /other kind for the relay at #3: default on/,
    "x = 1 if st; q = x if d; k = 1 unless st; q = k if q",
  ],
  "st doesn't cut the holding path": [
    "x = 1 if st; q = x if d; q = 1 if q",
    /one more relay to cut it, with “st” at its coil/,
    "x = 1 if st; q = x if d; k = 1 unless st; q = k if q",
  ],
  "st comes late to the holding path, through a NOT": [
    "q = d if st; par:not(a=st out=n); q = q if n",
    /a round early/,
    "late = st; q = d if late; par:not(a=st out=n); q = q if n",
  ],
  "d and st exchanged": [
    "x = 1 if d; q = x if st; k = 1 unless d; q = k if q",
    /exchange those on “d” and “st”/,
    "x = 1 if st; q = x if d; k = 1 unless st; q = k if q",
  ],
});
