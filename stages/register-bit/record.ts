// The two relays on the left pass `st` for one round as `clk` rises. That pulse opens a latch on the right.
export default {
  "record:register-bit": `
  in d@s4 clk@s1 st@n0
  out q@e1
  Nv┐ ┌─N<┐
  Fv┤ └─+─┼─
  └─+───┴─F^
`,
};
