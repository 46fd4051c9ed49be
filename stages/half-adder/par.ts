// The sum is XOR and the carry is AND.
export default {
  "par:half-adder": `
  in a@w1 b@e1
  out s@e0 c@e4
  X = par:xor
  A = par:and
  . X>::::::──
  ┬─::::::::┬─
  │ ::::::::│
  └─────┐ ┌─┘
  . . A>::::──
`,
};
