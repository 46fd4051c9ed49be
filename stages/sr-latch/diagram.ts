export default `
  out: q = relay-off(c: s, in: 1)
  out: keep = relay-on(c: r, in: 1)
  out: q = relay-off(c: q, in: keep)
`;
