export default `
  switch(s=a1 in=st a=low b=high)
  switch(s=a0 in=low a=st0 b=st1)
  switch(s=a0 in=high a=st2 b=st3)
  register8(d=in st=st0 clk q=q0)
  register8(d=in st=st1 clk q=q1)
  register8(d=in st=st2 clk q=q2)
  register8(d=in st=st3 clk q=q3)
  selector8(s=a0 a=q0 b=q1 out=q01)
  selector8(s=a0 a=q2 b=q3 out=q23)
  selector8(s=a1 a=q01 b=q23 out)
`;
