// The right relay passes `s` until `q` is 1. The left one feeds `q` back to itself until `r` opens it.
export default {
  "record:sr-latch": `
  in s@e1 r@n1
  out q@s2
  ┌─+─┬─┐
  └─n<┼─n<
`,
};
