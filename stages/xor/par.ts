// The top row is `a` and not `b`; the bottom row is `b` and not `a`.
export default {
  "par:xor": `
  in a@w1 b@e1
  out out@e0
  1 f>n>┬─
  ──┤ ├─+─
  1 N>F>┘
`,
};
