// `b` feeds the first relay, so it needs neither a relay of its own nor a constant.
export default {
  "par:all-four": `
  in b@w0 a@s0 c@s1 d@s2
  out out@n2
  f>f>F^
`,
};
