// The two relays on the right make a pulse of one round as `clk` rises. That pulse opens a latch on the left.
export default {
  "record:dff": `
  in clk@s3 d@n0
  out q@s2
  Fv┬───F<┐
  ├─N>┐ ├─N^
  └───┤ │ 1
`,
};
