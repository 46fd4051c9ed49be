// All 32 bits stand in one ring, which turns by a word at a time until the addressed word is at the front.
// Only that place is read or written, so the other bits need no wire to a split.
export default `
  in in:8 a1 a0 st clk; out out:8

  // p1 p0 is the address of the word at the front. It goes through all four, one at each step.
  p0 = p0 unless step; p0 = p1 if step; p1 = p1 unless step; p1 = step unless p0
  wrong = p0 unless a0; wrong = a0 unless p0; wrong = p1 unless a1; wrong = a1 unless p1

  // While it is wrong, turn is high for eight rounds and low for eight.
  go = 1 unless t6; turn = go if wrong; t1 = turn; step = t1 unless turn
  t{2..6} = t{1..5}

  // The bits move a round after turn and edge, just as their hold lines drop.
  armed = st unless clk; edge = armed if clk; write = edge; hold = 1 unless turn
  busy = armed if clk; busy = go if wrong; holdFront = 1 unless busy
  {out.0..7,bit8..31} = {out.1..7,bit8..31,out.0} if t1
  out.{0..7} = out.{0..7} if holdFront; out.{0..7} = write if in.{0..7}
  bit{8..31} = bit{8..31} if hold
`;
