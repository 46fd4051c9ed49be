export default `
  split a
  half-adder(a=a.0 b=1 s=out.0 c=c1)
  half-adder(a=a.1 b=c1 s=out.1 c=c2)
  split out
  ...
  half-adder(a=a.{2..7} b=c{2..7} s=out.{2..7} c=c{3..8})
`;
