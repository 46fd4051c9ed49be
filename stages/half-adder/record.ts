// For the sum, each input passes unless the other is 1. The carry is one more relay, in the spare corner.
export default {
  "record:half-adder": `
  in a@w2 b@n1
  out s@e2 c@w0
  F<┼─┐
  ├─+─nv
  ┴─N>┴─
`,
};
