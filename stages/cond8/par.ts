// The first selector picks `lt` or `gt` by the sign, and the second puts `eq` in its place when `x` is 0.
export default {
  "par:cond8": `
  in x:8@w2 lt@s10 eq@n13 gt@n10
  out out@e1
  A = par:zero8
  B = par:neg8
  C = par:selector
  name 12,0 "x=0?"
  name 9,3 "x<0?"
  A^::::::::::::::::┐ │ . c>::::::
  ::::::::::::::::::└─+───::::::::
  ━━┫ . . . . . . . . │ . ::::::::
  . bv::::::::::::::C>::::::│ . .
  . . . . . . . . └─::::::::┘ . .
  . . . . . . . . . ::::::::. . .
`,
};
