// Where a and b differ (p), the carry passes on. Elsewhere either of them is the next carry.
export default `
  in a:8 b:8 ci; out s:8 co
  p{0..7} = a.{0..7} unless b.{0..7}; p{0..7} = b.{0..7} unless a.{0..7}
  s.{0..7} = p{0..7} unless {ci,c1..7}; s.{0..7} = {ci,c1..7} unless p{0..7}
  {c1..7,co} = {ci,c1..7} if p{0..7}; {c1..7,co} = a.{0..7} unless p{0..7}
`;
