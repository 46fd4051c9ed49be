// Two relays side by side: the 1 gets through unless both are opened.
export default {
  "par:nand": `
  in a@n1 b@s1
  out out@e0
  1 N>┬─
  1 n>┘
`,
};
