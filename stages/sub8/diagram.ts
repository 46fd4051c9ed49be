export default `
  split b
  not(a=b.{0..7} out=flipped.{0..7})
  split flipped
  add8(a b=flipped ci=1 s=out)
`;
