// The two relays on the left make a pulse of one round as `clk` rises. That pulse opens a latch on the right.
export default {
  "record:dff": `
  in d@s4 clk@n1
  out q@e0
  1 │ ┌─N<┬─
  Nv┤ └─+─┤
  └─F>──┴─F^
`,
};
