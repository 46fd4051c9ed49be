// A relay that is on by default passes the 1 until `a` opens it.
export const par = `
  in a@n1
  out out@e0
  1 N>
`;
