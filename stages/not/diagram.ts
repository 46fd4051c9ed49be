export default `
  out = 1 unless a
`;
