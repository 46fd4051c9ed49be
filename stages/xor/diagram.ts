export default `
  out: x = relay-off(c: a, in: 1)
  out = relay-on(c: b, in: x)
  out: y = relay-on(c: a, in: 1)
  out = relay-off(c: b, in: y)
`;
