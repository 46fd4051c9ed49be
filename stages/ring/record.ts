// The same ring, packed closer.
export default {
  "record:ring": `
  in clk@s1
  out out@w0
  ┬─┬─F<──┬─┐
  n^+─┼─┬─N^│
  └─┴─+─nv└─┤
  ┌─f>┴─+─┬─F^
  n^┤ . ├─+─┤
  1 │ . └─N>┘
`,
};
