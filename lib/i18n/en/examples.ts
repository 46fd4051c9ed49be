import type { ExampleId } from "../../computer/examples.ts";

export const exampleNames: Record<ExampleId, string> = {
  fibonacci: "Fibonacci numbers",
  count: "Counting",
  multiply: "Multiplying",
  triangle: "Sierpiński’s triangle",
  bounce: "A bouncing dot",
  draw: "Drawing with the keys",
};

export const exampleComments = {
  masks: "Addresses 0 to 7 hold 128, 64 ... 1: the bit of each column.",
  twice: "Twice the last one.",
  flip: "Flips the pixel at x, y, then goes to the address in back.",
  rightHalf: "The right half is the row's second byte.",
  columnBit: "The column's bit.",
  turnRound: "At a wall, turn round.",
  fibonacci: "Shows 1, 1, 2, 3, 5 ... 233, and draws each in binary.",
  drawIt: "Draw it.",
  largest: "The largest that fits in a byte.",
  sumOfTwo: "Each is the sum of the two before.",
  count: "Counts to 100, in decimal and in binary.",
  stillNumber: "A still points at NUMBER.",
  rowSeven: "The right half of row 7.",
  multiply: "The CPU can't multiply, so 13 × 11 is done as long multiplication in binary.",
  double: "Double what we have.",
  addThirteen: "The top bit is 1, so add 13.",
  nextBit: "Bring the next bit to the top.",
  triangle: "Each row is the row above, XOR itself moved one to the left.",
  topBit: "The top bit of low moves into high.",
  lastRow: "The last row.",
  bounce: "A dot bounces for ever, flipping the pixels that it passes.",
  draw: "The arrows move a pen that flips pixels. The round key clears the screen.",
  untilReleased: "Wait until no key is down,",
  untilPressed: "and then until one is.",
};
