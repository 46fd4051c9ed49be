// The pulse is made on the left, and runs along the bottom under three latches.
export default {
  "par:shared-pulse": `
  in clk@n1 d0@s4 d1@s7 d2@s10
  out q0@n4 q1@n7 q2@n10
  1 │ ┌─N<┤ ┌─N<┤ ┌─N<┤
  Nv┤ └─+─┤ └─+─┤ └─+─┤
  Fv┘ . ├─F^. ├─F^. ├─F^
  └─────┴─+───┴─+───┴─+─
`,
};
