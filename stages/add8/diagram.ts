export default `
  0: a0, 1: a1 = split(bus: a[])
  0: b0, 1: b1 = split(bus: b[])
  s: s0, co: c1 = FULL ADDER(a: a0, b: b0, ci)
  s: s1, co: c2 = FULL ADDER(a: a1, b: b1, ci: c1)
  bus: s[] = split(0: s0, 1: s1)
`;
