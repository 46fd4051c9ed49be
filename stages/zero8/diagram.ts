export default `
  0: a0, 1: a1, 2–7: a2–7 = split(bus: a[])
  out: x0 = relay-on(c: a0, in: 1)
  out: x1 = relay-on(c: a1, in: x0)
  out: z = relay-on ×6(c: a2–7, in: x1)
`;
