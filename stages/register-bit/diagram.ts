export default `
  out: next = SELECTOR(s: st, a: q, b: d)
  q = FLIP-FLOP(d: next, clk)
`;
