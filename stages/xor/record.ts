// Each input passes unless the other is 1.
export default {
  "record:xor": `
  in a@n0 b@n1
  out out@e2
  Nv├─┐
  ├─+─nv
  └─N>┴─
`,
};
