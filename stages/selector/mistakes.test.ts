import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("selector", {
  "a and b exchanged": [
    "x = 1 if b; out = x unless s; y = 1 if a; out = y if s",
    /exchange those on “a” and “b”/,
    "x = 1 if a; out = x unless s; y = 1 if b; out = y if s",
  ],
  "both relays on s of one kind": [
    "x = 1 if a; out = x if s; y = 1 if b; out = y if s",
    /other kind for the relay at #2: default on/,
    "x = 1 if a; out = x unless s; y = 1 if b; out = y if s",
  ],
  "both inputs pass at once, and short": [
    "out = a if s; out = b if s",
    /other kind for the relay at #1: default on/,
    "out = a unless s; out = b if s",
  ],
  "s doesn't cut the path of a": [
    "out = 1 if a; y = 1 if b; out = y if s",
    /one more relay to cut it, with “s” at its coil/,
    "x = 1 if a; out = x unless s; y = 1 if b; out = y if s",
  ],
});
