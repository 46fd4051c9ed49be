// The top row sets `q`. In the bottom row `q` holds its own relay closed until `r` cuts the supply.
export default {
  "par:sr-latch": `
  in s@n1 r@s1
  out q@e1
  1 F>──┐
  . . ┌─┼─
  1 n>F>┘
`,
};
