// The two relays on the left pass `st` for one round as `clk` rises. That pulse opens a latch on the right.
export default {
  "record:register-bit": `
  in d@s4 st@n0 clk@n1
  out q@s2
  Nv┤ ┌─n>┐
  └─fv├─+─┤
  . └─+─┴─F^
`,
};
