export default `
  out: x = relay-off(c: a, in: 1)
  out = relay-off(c: b, in: x)
`;
