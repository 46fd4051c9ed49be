export default `
  in a b; out out
  both = a if b; out = 1 unless both
`;
