// The same six relays, packed with no regard for slices.
export default {
  "record:logic-slices": `
  in x0@s2 if1@s3 if0@w2 x1@n1 x2@n2
  out y0@e2 y1@w4 y2@w0
  ┬─+─+─┐ .
  n^+─┴─F^.
  ┼─+─n>+─┬─
  Nv┤ ├─+─F^
  ┴─f<+─┼─┘
`,
};
