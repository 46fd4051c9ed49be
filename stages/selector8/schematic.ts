// The record gives each row of relays its own split of `out`, and ties them on the bus, so no lanes cross.
export default `
  in s a:8 b:8; out out:8
  out.{0..7} = a.{0..7} unless s
  out.{0..7} = b.{0..7} if s
`;
