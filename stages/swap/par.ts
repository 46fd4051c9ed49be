// Each output has two relays, of which `s` closes one, so they are tied with no gate.
export default {
  "par:swap": `
  in a@e2 s@s2 b@n1
  out y@n3 x@s0
  ┌─┴─n>┤
  Fv┬─┼─F^
  ├─n<+─┴─
`,
};
