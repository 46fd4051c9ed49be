export default `
  split d
  register-bit(d=d.{0..7} st clk q=q.{0..7})
  split q
`;
