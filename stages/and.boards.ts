// Two relays in a row: the 1 gets through only when both are closed.
export const par = `
  in a@n1 b@n2
  out out@e0
  1 F>F>
`;
