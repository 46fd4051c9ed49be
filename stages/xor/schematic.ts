export default `
  in a b; out out
  copy = a; out = b unless copy; out = copy unless b
`;
