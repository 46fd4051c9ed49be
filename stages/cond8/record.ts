// A chain tests the low seven bits and chooses `eq` or `gt`. The sign bit puts `lt` in its place.
export default {
  "record:cond8": `
  in x:8@w1 lt@e4 eq@n2 gt@e6
  out out@e2
  . ┌─+─┐
  S>N^Fv┤
  ::N^├─+─
  ::N^n^┘
  ::N^├─N<
  ::N^f^┤
  ::N^└─+─
  ::N^1 │
  ::+─nv│
  . └─┴─┘
`,
};
