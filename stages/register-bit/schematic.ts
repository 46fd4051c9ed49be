export default `
  in d st clk; out q
  armed = st unless clk; write = armed if clk
  q = d if write; q = q unless write
`;
