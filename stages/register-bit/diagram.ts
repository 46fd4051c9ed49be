export default `
  selector(s=st a=q b=d out=next)
  dff(d=next clk q)
`;
