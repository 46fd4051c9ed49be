// Two relays side by side. Each gives 1 or Z, so their outputs can be tied.
export default {
  "par:or": `
  in a@n1 b@s1
  out out@e0
  1 F>┬─
  1 f>┘
`,
};
