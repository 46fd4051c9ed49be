export default `
  bus: one[] = split(0: 1)
  out: v[] = SELECTOR 8(s: op0, a: y[], b: one[])
  0–7: v0–7 = split(bus: v[])
  out: n0–7 = NOT ×8(a: v0–7)
  bus: flipped[] = split(0–7: n0–7)
  out: term[] = SELECTOR 8(s: op1, a: v[], b: flipped[])
  s: out[] = ADD 8(a: x[], b: term[], ci: op1)
`;
