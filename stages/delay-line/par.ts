// With `two`, one more relay of delay makes the pulse last two rounds, and the bits move once in each.
export default {
  "par:delay-line": `
  in clk@n6 two@n5 d@w2
  out q0@w5 q1@w0 q2@s5
  ┬─N<┬─┐ . Nv┤ 1
  └─+─┤ Fv┐ └─+─fv
  ┐ ├─+─+─┼─F<+─┤
  Fv┼─F^│ │ └─┴─N^
  ├─N>┤ ├─N>┐ . 1
  ┴───┘ └───┤ . .
`,
};
