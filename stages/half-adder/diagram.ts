export default `
  xor(a b out=s)
  and(a b out=c)
`;
