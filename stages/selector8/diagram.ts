export default `
  split a; split b
  p{0..7} = a.{0..7} unless s
  q{0..7} = b.{0..7} if s
  split(bus=out 0=p0 1=p1 2=p2 3=p3 4=p4 5=p5 6=p6 7=p7)
  split(bus=out 0=q0 1=q1 2=q2 3=q3 4=q4 5=q5 6=q6 7=q7)
`;
