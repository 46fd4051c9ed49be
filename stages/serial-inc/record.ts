// The same seven relays, in three rows.
export default {
  "record:serial-inc": `
  in a@e2 start@s4 clk@n1
  out out@n8
  1 │ ┌─N<┬─F<┬─n>┤
  Nv┤ └─+─┼─+─┴─+─N^
  └─F>──┴─F^└───┴─┴─
`,
};
