// The same ten relays, packed closer.
export default {
  "record:delay-line": `
  in clk@e3 two@e4 d@w2
  out q0@s2 q1@n2 q2@e0
  ┌───┼─f>┬───┬─
  └─N<┤ │ └─n>┘
  ┐ ├─+─┴─┬─┘ .
  Fv┼─F^1 f^┬─┬─
  ├─+─┤ Fv+─+─n<
  └─N>┤ └─┴─n<1
`,
};
