export default `
  0–7: b0–7 = split(bus: b[])
  out: n0–7 = NOT ×8(a: b0–7)
  bus: flipped[] = split(0–7: n0–7)
  s: out[] = ADD 8(a[], b: flipped[], ci: 1)
`;
