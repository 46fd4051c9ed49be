// The two subtractions are one line, as the piece that does one does the other.
import type { Checklist } from "../../lib/checklist/checklist.ts";

const LINES: Checklist = [
  {
    id: "adds",
    tries: ({ op1, op0 }) => !op1 && !op0,
    watches: ["out"],
    example: [{ x: 12, y: 5 }, { x: 200, y: 100 }],
    piece: { sum: "add8(a=x b=y s=out)" },
  },
  {
    id: "increments",
    tries: ({ op1, op0 }) => !op1 && op0 === 1,
    watches: ["out"],
    example: [{ x: 12, y: 5, op0: 1 }, { x: 255, y: 5, op0: 1 }],
    piece: {
      one: "split(bus=one 0=1)",
      v: "selector8(s=op0 a=y b=one out=v)",
      sum: "add8(a=x b=v s=out)",
    },
  },
  {
    id: "subtracts",
    tries: ({ op1 }) => op1 === 1,
    watches: ["out"],
    example: [{ x: 12, y: 5, op1: 1, op0: 0 }, { x: 12, y: 5, op1: 1, op0: 1 }],
    piece: {
      flipped: "split v\nnot(a=v.{0..7} out=flipped.{0..7})\nsplit flipped",
      term: "selector8(s=op1 a=v b=flipped out=term)",
      sum: "add8(a=x b=term ci=op1 s=out)",
    },
  },
];

export default LINES;
