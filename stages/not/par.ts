// A relay that is on by default passes the 1 until `a` opens it.
export default {
  "par:not": `
  in a@n1
  out out@e0
  1 N>
`,
};
