export default `
  0–7: d0–7 = split(bus: d[])
  q: q0–7 = REGISTER BIT ×8(d: d0–7, st, clk)
  bus: q[] = split(0–7: q0–7)
`;
