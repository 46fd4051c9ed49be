// A pulse of one round ends before the new `q` can come back to its own relay.
export default {
  "par:toggle": `
  in clk@n4
  out q@s3
  . ┌─N<┐ │ 1
  ┌─┼─+─┤ ├─nv
  └─n<┴─+─f<┘
`,
};
