export default `
  7: i7, 6: i6, 5: i5, 4: i4, 0: i0 = split(bus: i[])
  a: ldi, b: x = SWITCH(s: i7, in: 1)
  a: compute, b: y = SWITCH(s: i6, in: x)
  a: jmp, b: z = SWITCH(s: i5, in: y)
  a: w, b: halt = SWITCH(s: i4, in: z)
  a: wa, b: wd = SWITCH(s: i0, in: compute)
  out: wa = relay-off(c: ldi, in: 1)
`;
