import { defineStage } from "../define.ts";

export default defineStage({
  id: "xor",
  name: "XOR",
  inputs: "a b",
  outputs: "out",
  startSize: [7, 5],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a ^ b }) },
  task: {
    en: "Make `out` 1 when `a` and `b` differ.",
    ja: "`a` と `b` が違うときだけ、`out` を 1 にしましょう。",
  },
  why: {
    en: "XOR is addition with the carry left out, so it is the heart of every adder.",
    ja: "XOR は、繰り上がりを無視した足し算です。あらゆる加算器の中心になります。",
  },
});
