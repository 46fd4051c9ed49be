export default `
  q = 1 if s
  keep = 1 unless r
  q = keep if q
`;
