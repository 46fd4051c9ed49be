export default `
  not(a=clk out=low)
  d-latch(d st=low q=caught)
  d-latch(d=caught st=clk q)
`;
