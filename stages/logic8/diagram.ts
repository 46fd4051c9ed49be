export default `
  not(a=op1 out=both)
  xor(a=op1 b=op0 out=one)
  and(a=op1 b=op0 out=flip)
  p0 = both if x.0; out.0 = p0 if y.0
  q0 = one if x.0; out.0 = q0 unless y.0
  r0 = one unless x.0; out.0 = r0 if y.0
  out.0 = flip unless x.0
  ...
  p{1..7} = both if x.{1..7}; out.{1..7} = p{1..7} if y.{1..7}
  q{1..7} = one if x.{1..7}; out.{1..7} = q{1..7} unless y.{1..7}
  r{1..7} = one unless x.{1..7}; out.{1..7} = r{1..7} if y.{1..7}
  out.{1..7} = flip unless x.{1..7}
`;
