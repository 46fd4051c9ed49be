import type { Checklist, Line } from "../../lib/checklist/checklist.ts";

const operation = (id: string, op1: number, op0: number, piece: Line["piece"]): Line => ({
  id,
  tries: (inputs) => inputs.op1 === op1 && inputs.op0 === op0,
  watches: ["out"],
  example: [{ x: 12, y: 10, op1, op0 }, { x: 240, y: 60, op1, op0 }],
  piece,
});

// The paths of each lane. Each lets a control line through to `out` for some values of the two bits.
const whenBoth = (line: string): string => `p{0..7} = ${line} if x.{0..7}; out.{0..7} = p{0..7} if y.{0..7}`;
const whenOne = (line: string): string => `
  q{0..7} = ${line} if x.{0..7}; out.{0..7} = q{0..7} unless y.{0..7}
  r{0..7} = ${line} unless x.{0..7}; out.{0..7} = r{0..7} if y.{0..7}`;

const LINES: Checklist = [
  operation("and", 0, 0, { whenBoth: whenBoth("1") }),
  operation("or", 0, 1, { whenOne: whenOne("op0") }),
  operation("xor", 1, 0, {
    both: "not(a=op1 out=both)",
    one: "xor(a=op1 b=op0 out=one)",
    whenBoth: whenBoth("both"),
    whenOne: whenOne("one"),
  }),
  operation("not", 1, 1, {
    flip: "and(a=op1 b=op0 out=flip)",
    whenNotX: "out.{0..7} = flip unless x.{0..7}",
  }),
];

export default LINES;
