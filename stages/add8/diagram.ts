export default `
  split a; split b
  full-adder(a=a.0 b=b.0 ci s=s.0 co=c1)
  full-adder(a=a.1 b=b.1 ci=c1 s=s.1 co=c2)
  split s
  ...
  full-adder(a=a.{2..7} b=b.{2..7} ci=c{2..7} s=s.{2..7} co={c3..7,co})
`;
