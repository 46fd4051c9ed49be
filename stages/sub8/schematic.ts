// Where a and b differ (p), b is the next borrow. Elsewhere the borrow passes on.
export default `
  in a:8 b:8; out out:8
  out.0 = a.0 unless b.0; out.0 = b.0 unless a.0; borrow1 = b.0 unless a.0
  p{1..7} = a.{1..7} unless b.{1..7}; p{1..7} = b.{1..7} unless a.{1..7}
  out.{1..7} = p{1..7} unless borrow{1..7}; out.{1..7} = borrow{1..7} unless p{1..7}
  borrow{2..7} = borrow{1..6} unless p{1..6}; borrow{2..7} = b.{1..6} if p{1..6}
`;
