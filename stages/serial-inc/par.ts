// The carry feeds itself while `a` is 1, so the pulse can only end it at a 0.
export default {
  "par:serial-inc": `
  in clk@s4 start@e0 a@w0
  out out@s1
  ┐ ┌─f>┬─┬─F<
  ├─+─┤ │ n^┤
  Nv┼─+─┴─┘ │
  │ Nv┘ ┌─┬─F^
  └─┤ 1 N>+─┘
`,
};
