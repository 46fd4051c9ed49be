// Three latches in a ring, of which the first takes the opposite of the last.
export default {
  "par:ring": `
  in clk@s2
  out out@w4
  ┌─┬─F<──┬─┐
  │ Nv┼───N^│
  └─┤ ├─n>┴─┘
  ┌─+─+─┴─┬─┐
  ┴─f<┴─┬─+─nv
  . ┌─┬─F^└─┘
  1 N>+─┘ . .
`,
};
