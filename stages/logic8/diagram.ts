export default `
  out: both = NOT(a: op1)
  out: one = XOR(a: op1, b: op0)
  out: flip = AND(a: op1, b: op0)
  out: p = relay-off(c: x0, in: both)
  out: out0 = relay-off(c: y0, in: p)
  out: q = relay-off(c: x0, in: one)
  out: out0 = relay-on(c: y0, in: q)
  out: r = relay-on(c: x0, in: one)
  out: out0 = relay-off(c: y0, in: r)
  out: out0 = relay-on(c: x0, in: flip)
`;
