import { defineStage } from "../define.ts";

export default defineStage({
  id: "add8",
  name: "ADD 8",
  inputs: "a:8 b:8 ci",
  outputs: "s:8 co",
  startSize: [36, 56],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a, b, ci }) => ({ s: a + b + ci, co: a + b + ci >> 8 }),
    examples: [{ a: 1, b: 1 }, { a: 20, b: 22 }, { a: 15, b: 0, ci: 1 }, { a: 200, b: 100 }, {
      a: 255,
      b: 255,
      ci: 1,
    }],
  },
  task: {
    en: "Add the bytes `a` and `b` and the bit `ci`. The low eight bits go to `s`, and the carry to `co`.",
    ja:
      "バイト `a`、`b` と 1 ビットの `ci` を足しましょう。和の下位 8 ビットを `s` に、繰り上がりを `co` に出します。",
  },
  why: {
    en: "Subtracting, counting and comparing are all addition in disguise.",
    ja: "引き算も、数え上げも、大小の比較も、正体はすべて足し算です。",
  },
});
