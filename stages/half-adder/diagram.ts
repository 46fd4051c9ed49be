export default `
  out: s = XOR(a, b)
  out: c = AND(a, b)
`;
