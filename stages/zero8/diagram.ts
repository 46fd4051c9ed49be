export default `
  split a
  x0 = 1 unless a.0
  x1 = x0 unless a.1
  {x2..6,z} = x{1..6} unless a.{2..7}
`;
