export default `
  in d clk; out q
  armed = 1 unless clk; write = armed if clk
  q = d if write; q = q unless write
`;
