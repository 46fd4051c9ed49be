import { defineStage } from "../define.ts";

export default defineStage({
  id: "inc8",
  name: "INCREMENT 8",
  inputs: "a:8",
  outputs: "out:8",
  startSize: [26, 46],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ out: a + 1 }),
    examples: [{ a: 1 }, { a: 7 }, { a: 41 }, { a: 127 }, { a: 255 }],
  },
  task: {
    en: "Make `out` equal to `a` + 1. After 255 comes 0.",
    ja: "`a` に 1 を足して `out` に出しましょう。255 の次は 0 に戻ります。",
  },
  why: {
    en: "This is how a CPU gets from one instruction to the next.",
    ja: "CPU が次の命令へ進むときに使う回路です。",
  },
});
