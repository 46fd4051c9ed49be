export default `
  out: a = relay-on(c: s, in)
  out: b = relay-off(c: s, in)
`;
