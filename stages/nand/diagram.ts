export default `
  out = 1 unless a
  out = 1 unless b
`;
