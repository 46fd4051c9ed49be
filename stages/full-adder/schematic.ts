export default `
  in a b ci; out s co
  p = a unless b; p = b unless a; co = ci if p; co = b unless p
  // The second term takes two relays, so that a 0 is never passed on to short against the first.
  s = ci unless p; alone = p unless co; s = alone if p
`;
