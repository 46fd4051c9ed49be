import { defineStage } from "../define.ts";

export default defineStage({
  id: "sub8",
  name: "SUBTRACT 8",
  inputs: "a:8 b:8",
  outputs: "out:8",
  startSize: [40, 66],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a, b }) => ({ out: a - b }),
    examples: [{ a: 5, b: 3 }, { a: 42, b: 42 }, { a: 16, b: 1 }, { a: 0, b: 1 }, { a: 3, b: 10 }],
  },
  task: {
    en: "Make `out` equal to `a` − `b`. Results wrap at 8 bits, so 0 − 1 is 255, which also reads as −1.",
    ja:
      "`a` − `b` を `out` に出しましょう。結果は 8 ビットで一周するので、0 − 1 は 255（符号付きで読めば −1）です。",
  },
  why: {
    en: "Two's complement lets one adder subtract as well, which saves a whole circuit.",
    ja: "2 の補数を使えば、加算器で引き算もできます。回路がまるごと 1 つ要らなくなるのです。",
  },
});
