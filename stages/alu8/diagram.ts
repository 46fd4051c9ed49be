export default `
  out: zeroed[] = SELECTOR 8(s: zx, a: x[])
  out: first[] = SELECTOR 8(s: sw, a: zeroed[], b: y[])
  out: second[] = SELECTOR 8(s: sw, a: y[], b: zeroed[])
  out: sum[] = ARITHMETIC UNIT(x: first[], y: second[], op1, op0)
  out: bits[] = LOGIC UNIT(x: first[], y: second[], op1, op0)
  out[] = SELECTOR 8(s: u, a: sum[], b: bits[])
`;
