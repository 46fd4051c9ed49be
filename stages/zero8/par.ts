// Eight relays in a row, one for each lane: any 1 cuts the constant off from `z`.
export default {
  "par:zero8": `
  in a:8@w1
  out z@s1
  . 1
  S>nv
  ::nv
  ::nv
  ::nv
  ::nv
  ::nv
  ::nv
  ::nv
`,
};
