// A 1 gets down the chain only if no lane opens a relay.
export default `
  in a:8; out z
  z0 = 1 unless a.0
  z{1..6} = z{0..5} unless a.{1..6}
  z = z6 unless a.7
`;
