// The top row passes `d` while `st` is 1. In the bottom row `q` holds its own relay closed while `st` is 0.
export default {
  "par:d-latch": `
  in d@n2 st@w1
  out q@e1
  1 f>F>┐
  ──┤ ┌─┼─
  1 N>F>┘
`,
};
