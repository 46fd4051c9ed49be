// Two relays in a row: the 1 gets through only when both are closed.
export default {
  "par:and": `
  in a@n1 b@n2
  out out@e0
  1 F>F>
`,
};
