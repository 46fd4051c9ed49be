export default `
  out: low = NOT(a: clk)
  q: caught = D LATCH(d, st: low)
  q = D LATCH(d: caught, st: clk)
`;
