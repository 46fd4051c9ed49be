// `armed` outlasts the rise of the clock by one round, which opens the latches for that long.
export default `
  in d:8 st clk; out q:8
  armed = st unless clk; write = armed if clk
  q.{0..7} = d.{0..7} if write; q.{0..7} = q.{0..7} unless write
`;
