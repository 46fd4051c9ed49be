export default `
  out = relay-off(c: a, in: 1)
  out = relay-off(c: b, in: 1)
`;
