export default `
  x = 1 if a
  out = x unless s
  y = 1 if b
  out = y if s
`;
