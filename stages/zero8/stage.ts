import { defineStage } from "../define.ts";

export default defineStage({
  id: "zero8",
  name: "IS ZERO",
  inputs: "a:8",
  outputs: "z",
  startSize: [8, 11],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ z: a === 0 ? 1 : 0 }),
    examples: [{ a: 1 }, { a: 8 }, { a: 42 }, { a: 128 }, { a: 255 }],
  },
  task: {
    en: "Make `z` 1 when all eight bits of `a` are 0.",
    ja: "`a` の 8 ビットがすべて 0 のとき、`z` を 1 にしましょう。",
  },
  why: {
    en: "A loop ends when its counter reaches zero, and something has to notice.",
    ja: "ループは、カウンターが 0 になったら終わります。その瞬間に気づくための回路です。",
  },
});
