// A chain tests the low seven bits, from the top down. The sign bit overrules what it chooses.
export default `
  in x:8 lt eq gt; out out
  z6 = 1 unless x.6
  z{0..5} = z{1..6} unless x.{0..5}
  unsigned = eq if z0; unsigned = gt unless z0
  out = unsigned unless x.7; out = lt if x.7
`;
