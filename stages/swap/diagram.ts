export default `
  x = a unless s
  x = b if s
  y = b unless s
  y = a if s
`;
