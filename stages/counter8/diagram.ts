export default `
  out: plus1[] = INCREMENT 8(a: out[])
  out: next[] = SELECTOR 8(s: st, a: plus1[], b: in[])
  q: out[] = REGISTER 8(d: next[], st: 1, clk)
`;
