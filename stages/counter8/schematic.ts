// A rising edge shifts the bits nine times round a loop with a one-bit incrementer in it.
// To load, nothing is fed back, and `in` is added to the zeros that are left.
export default `
  in in:8 st clk; out out:8

  // t8 outlasts the rise of the clock by nine rounds.
  t0 = 1 unless clk
  t{1..8} = t{0..7}
  shift = t8 if clk; count = t7 unless st; feed = count if clk
  late = t8 unless t7; load = late if st

  carry = t0; carry = carry if out.0
  sum = out.0 unless carry; sum = carry unless out.0; out.7 = sum if feed
  out.{0..6} = out.{1..7} if shift
  out.{0..7} = out.{0..7} unless shift; out.{0..7} = load if in.{0..7}
`;
