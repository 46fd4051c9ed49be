// One relay passes `b` while `s` is 1, and the other passes `a` while it is 0.
export default {
  "record:selector": `
  in s@e0 a@e1 b@n0
  out out@s0
  Fv┬─
  ├─n<
`,
};
