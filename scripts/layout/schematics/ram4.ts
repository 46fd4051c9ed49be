// All 32 bits stand in one ring, which turns by a word at a time until the addressed word is at the front.
// Only that place is read or written, so the other bits need no wire to a split.
import { each } from "../../../lib/schematic/schematic.ts";

const bit = (k: number): string => k % 32 < 8 ? `out.${k % 32}` : `bit${k}`;

export default `
  in in:8 a1 a0 st clk; out out:8

  // p1 p0 is the address of the word at the front. It goes through all four, one at each step.
  p0 = p0 unless step; p0 = p1 if step; p1 = p1 unless step; p1 = step unless p0
  wrong = p0 unless a0; wrong = a0 unless p0; wrong = p1 unless a1; wrong = a1 unless p1

  // While it is wrong, turn is high for eight rounds and low for eight.
  go = 1 unless t6; turn = go if wrong; t1 = turn; step = t1 unless turn
  ${each(2, 6, (k) => `t${k} = t${k - 1}`)}

  // The bits move a round after turn and edge, just as their hold lines drop.
  armed = st unless clk; edge = armed if clk; write = edge; hold = 1 unless turn
  busy = armed if clk; busy = go if wrong; holdFront = 1 unless busy
  ${each(0, 31, (k) => `${bit(k)} = ${bit(k + 1)} if t1`)}
  ${each(0, 7, (k) => `out.${k} = out.${k} if holdFront; out.${k} = write if in.${k}`)}
  ${each(8, 31, (k) => `bit${k} = bit${k} if hold`)}
`;
