export default `
  n: negative = IS NEGATIVE(a: x[])
  z: zero = IS ZERO(a: x[])
  out: bySign = SELECTOR(s: negative, a: gt, b: lt)
  out = SELECTOR(s: zero, a: bySign, b: eq)
`;
