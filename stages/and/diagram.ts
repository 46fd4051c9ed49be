export default `
  x = 1 if a
  out = x if b
`;
