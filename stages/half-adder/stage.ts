import { defineStage } from "../define.ts";

export default defineStage({
  id: "half-adder",
  name: "HALF ADDER",
  inputs: "a b",
  outputs: "s c",
  startSize: [10, 8],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ s: a ^ b, c: a & b }) },
  task: {
    en: "Add the bits `a` and `b`. The low digit of the sum goes to `s`, and the carry to `c`.",
    ja: "1 ビットの `a` と `b` を足しましょう。和の下の桁を `s` に、繰り上がりを `c` に出します。",
  },
  why: {
    en: "This is where logic turns into arithmetic: in binary, 1 + 1 is 10.",
    ja: "ここから論理が計算に変わります。2 進数では 1 + 1 = 10 です。",
  },
});
