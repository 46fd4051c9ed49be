// The sign is lane 7, so a split is all that it takes.
export default {
  "record:neg8": `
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
