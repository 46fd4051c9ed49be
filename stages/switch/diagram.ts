export default `
  a = in unless s
  b = in if s
`;
