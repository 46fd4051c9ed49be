export default `
  out: store = relay-off(c: st, in: 1)
  out: q = relay-off(c: d, in: store)
  out: keep = relay-on(c: st, in: 1)
  out: q = relay-off(c: q, in: keep)
`;
