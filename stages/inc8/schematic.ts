// Bit 0 is inverted, and is itself the first carry.
export default `
  in a:8; out out:8
  out.0 = 1 unless a.0
  out.{1..7} = a.{1..7} unless {a.0,c2..7}; out.{1..7} = {a.0,c2..7} unless a.{1..7}
  c{2..7} = {a.0,c2..6} if a.{1..6}
`;
