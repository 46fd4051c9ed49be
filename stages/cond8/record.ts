// A chain tests the low seven bits and chooses `eq` or `gt`. The sign bit puts `lt` in its place.
export default {
  "record:cond8": `
  in x:8@e8 lt@n0 eq@w4 gt@w6
  out out@w1
  Fv┐ ┌─┐ .
  ┤ ├─+─+─S<
  n^┘ │ n^::
  └─┐ │ n^::
  f>┤ │ n^::
  ├─+─┘ n^::
  N>┘ . n^::
  . . . n^::
  . ┌───+─::
  1 N>──┘ .
`,
};
