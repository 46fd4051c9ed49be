export default `
  store = 1 if st
  q = store if d
  keep = 1 unless st
  q = keep if q
`;
