export default `
  a: low, b: high = SWITCH(s: a1, in: st)
  a: st0, b: st1 = SWITCH(s: a0, in: low)
  a: st2, b: st3 = SWITCH(s: a0, in: high)
  q: q0[] = REGISTER 8(d: in[], st: st0, clk)
  q: q1[] = REGISTER 8(d: in[], st: st1, clk)
  q: q2[] = REGISTER 8(d: in[], st: st2, clk)
  q: q3[] = REGISTER 8(d: in[], st: st3, clk)
  out: q01[] = SELECTOR 8(s: a0, a: q0[], b: q1[])
  out: q23[] = SELECTOR 8(s: a0, a: q2[], b: q3[])
  out[] = SELECTOR 8(s: a1, a: q01[], b: q23[])
`;
