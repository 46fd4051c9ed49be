export default `
  0–7: a0–7 = split(bus: a[])
  0–7: b0–7 = split(bus: b[])
  out: p0–7 = relay-on ×8(c: s, in: a0–7)
  out: q0–7 = relay-off ×8(c: s, in: b0–7)
  bus: out[] = split(0–7: p0–7)
  bus: out[] = split(0–7: q0–7)
`;
