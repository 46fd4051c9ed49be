// One relay passes `in` to `a` until `s` opens it, and the other passes it to `b` while `s` closes it.
export default {
  "par:switch": `
  in in@w0 s@w1
  out a@e0 b@e2
  ┬─n>
  +─┤
  └─F>
`,
};
