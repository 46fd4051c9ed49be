import { defineStage } from "../define.ts";

export default defineStage({
  id: "neg8",
  name: "IS NEGATIVE",
  inputs: "a:8",
  outputs: "n",
  startSize: [6, 10],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ n: a >> 7 }),
    examples: [{ a: 1 }, { a: 127 }, { a: -128 }, { a: -42 }, { a: -1 }],
  },
  task: {
    en:
      "Make `n` 1 when the 8-bit number `a` is negative. In two's complement, that is when its top bit, lane 7, is 1.",
    ja:
      "8 ビットの数 `a` が負のとき、`n` を 1 にしましょう。2 の補数では、最上位ビット（レーン 7）が 1 なら負の数です。",
  },
  why: {
    en: "To compare two numbers, a CPU subtracts them and looks at the sign.",
    ja: "CPU は、引き算をして符号を見ることで、2 つの数の大小を比べます。",
  },
});
