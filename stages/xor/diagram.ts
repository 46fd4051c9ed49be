export default `
  x = 1 if a
  out = x unless b
  y = 1 unless a
  out = y if b
`;
