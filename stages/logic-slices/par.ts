// Three slices of 3×4 abut. The control lines run straight through them along the top.
export default {
  "par:logic-slices": `
  in if1@w0 if0@w1 x0@n1 x1@n4 x2@n7
  out y0@s1 y1@s4 y2@s7
  ┬─+───┬─+───┬─+───
  +─+─┬─+─+─┬─+─+─┬─
  Fv┴─nvFv┴─nvFv┴─nv
  └─┬─┘ └─┬─┘ └─┬─┘
`,
};
