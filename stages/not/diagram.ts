export default `
  out = relay-on(c: a, in: 1)
`;
