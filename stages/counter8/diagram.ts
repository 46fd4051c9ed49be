export default `
  inc8(a=out out=plus1)
  selector8(s=st a=plus1 b=in out=next)
  register8(d=next st=1 clk q=out)
`;
