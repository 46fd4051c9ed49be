export default `
  out: x = relay-off(c: a, in: 1)
  out = relay-on(c: s, in: x)
  out: y = relay-off(c: b, in: 1)
  out = relay-off(c: s, in: y)
`;
