export default `
  out = relay-on(c: a, in: 1)
  out = relay-on(c: b, in: 1)
`;
