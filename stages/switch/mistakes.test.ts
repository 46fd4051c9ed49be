import { testMistakes } from "../../lib/mend/testing.ts";

testMistakes("switch", {
  "the outputs exchanged": [
    "b = in unless s; a = in if s",
    /exchange those on “a” and “b”/,
    "a = in unless s; b = in if s",
  ],
  "both relays of one kind": [
    "a = in if s; b = in if s",
    /other kind for the relay at #1: default on/,
    "a = in unless s; b = in if s",
  ],
  "coil and input exchanged": [
    "a = s unless in; b = in if s",
    /exchange those on the coil of the relay at #1 and the input/,
    "a = in unless s; b = in if s",
  ],
  "a constant in the place of in": [
    "a = 1 unless s; b = in if s",
    /input of the relay at #1 off its wire, and connect it to “in”/,
    "a = in unless s; b = in if s",
  ],
});
