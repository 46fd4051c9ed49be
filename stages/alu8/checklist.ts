import type { Checklist } from "../../lib/checklist/checklist.ts";

const LINES: Checklist = [
  {
    id: "arithmetic",
    tries: ({ u, zx, sw }) => !u && !zx && !sw,
    watches: ["out"],
    example: [{ x: 12, y: 5, op1: 0 }, { x: 12, y: 5, op1: 1 }],
    piece: { sum: "arith8(x y op1 op0 out)" },
  },
  {
    id: "logic",
    tries: ({ u, zx, sw }) => u === 1 && !zx && !sw,
    watches: ["out"],
    example: [{ x: 12, y: 5, u: 1, op0: 0 }, { x: 12, y: 5, u: 1, op0: 1 }],
    piece: {
      sum: "arith8(x y op1 op0 out=sum)",
      bits: "logic8(x y op1 op0 out=bits)",
      out: "selector8(s=u a=sum b=bits out)",
    },
  },
  {
    id: "zeroes",
    tries: ({ zx, sw }) => zx === 1 && !sw,
    watches: ["out"],
    example: [{ x: 12, y: 5, op1: 0, zx: 1 }, { x: 12, y: 5, op1: 1, zx: 1 }],
    piece: {
      zeroed: "selector8(s=zx a=x out=zeroed)",
      sum: "arith8(x=zeroed y op1 op0 out=sum)",
      bits: "logic8(x=zeroed y op1 op0 out=bits)",
    },
  },
  {
    id: "swaps",
    tries: ({ sw }) => sw === 1,
    watches: ["out"],
    example: [{ x: 5, y: 12, op1: 1, zx: 0, sw: 1 }, { x: 5, y: 12, op1: 1, zx: 1, sw: 1 }],
    piece: {
      first: "selector8(s=sw a=zeroed b=y out=first)",
      second: "selector8(s=sw a=y b=zeroed out=second)",
      sum: "arith8(x=first y=second op1 op0 out=sum)",
      bits: "logic8(x=first y=second op1 op0 out=bits)",
    },
  },
];

export default LINES;
