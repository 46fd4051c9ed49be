// The top row is `a` and not `s`; the bottom row is `b` and `s`.
export default {
  "par:selector": `
  in s@w1 a@n1 b@s1
  out out@e1
  1 F>n>┐
  ────┤ ├─
  1 f>F>┘
`,
};
