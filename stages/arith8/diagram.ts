export default `
  split(bus=one 0=1)
  selector8(s=op0 a=y b=one out=v)
  split v
  not(a=v.{0..7} out=flipped.{0..7})
  split flipped
  selector8(s=op1 a=v b=flipped out=term)
  add8(a=x b=term ci=op1 s=out)
`;
