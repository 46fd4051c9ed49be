// The first latch follows `d` while `clk` is 0, and the second shows what it caught while `clk` is 1.
export default {
  "par:dff": `
  in d@w0 clk@w4
  out q@e2
  I = par:not
  L = par:d-latch
  name 2,1 "clk=0"
  name 8,1 "clk=1"
  ────────┐ . ┌───────┐ .
  . . L>::::::│ . L>::::::
  i>::::::::::┘ ┌─::::::::
  . │ ::::::::. │ ::::::::
  ──┴───────────┘ . . . .
`,
};
