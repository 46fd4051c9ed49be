// One relay passes `d` while `st` is 1, and the other feeds `q` back to itself while it is 0.
export default {
  "record:d-latch": `
  in d@w2 st@n0
  out q@n1
  │ ├─┐
  ├─N^│
  F>┴─┘
`,
};
