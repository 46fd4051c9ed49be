export default `
  s: half, c: co = HALF ADDER(a, b)
  s, c: co = HALF ADDER(a: half, b: ci)
`;
