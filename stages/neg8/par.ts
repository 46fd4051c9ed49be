// The sign is lane 7, so the bus split is the whole circuit.
export default {
  "par:neg8": `
  in a:8@w0
  out n@e7
  S>
  ::
  ::
  ::
  ::
  ::
  ::
  ::
`,
};
