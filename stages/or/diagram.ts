export default `
  out = 1 if a
  out = 1 if b
`;
