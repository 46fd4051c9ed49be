export default `
  0: a0, 1: a1 = split(bus: a[])
  s: s0, c: c1 = HALF ADDER(a: a0, b: 1)
  s: s1, c: c2 = HALF ADDER(a: a1, b: c1)
  bus: out[] = split(0: s0, 1: s1)
`;
