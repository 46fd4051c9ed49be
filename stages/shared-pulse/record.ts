// The same eight relays, with the latches on both sides of the pulse.
export default {
  "record:shared-pulse": `
  in clk@n1 d0@n6 d1@s6 d2@s0
  out q0@e2 q1@e4 q2@w3
  . ├─f>──┬─┬─fv
  . └─N^┌─n<+─┤
  . . 1 └───+─┴─
  ┬───┐ ┌─N<+─┐
  ├─n>┘ └─+─+─┼─
  f^┴─────┴─┴─F^
`,
};
