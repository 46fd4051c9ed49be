import { defineStage } from "../define.ts";

export default defineStage({
  id: "selector8",
  name: "SELECTOR 8",
  inputs: "s a:8 b:8",
  outputs: "out:8",
  startSize: [22, 26],
  behaviour: {
    kind: "memoryless",
    outputs: ({ s, a, b }) => ({ out: s ? b : a }),
    examples: [{ s: 0, a: 42, b: 7 }, { s: 1, a: 42, b: 7 }, { s: 0, a: 255, b: 0 }, { s: 1, a: 255, b: 0 }, {
      s: 1,
      a: 85,
      b: 170,
    }],
  },
  task: {
    en: "Pass the byte `a` to `out` while `s` is 0, and the byte `b` while `s` is 1.",
    ja: "`s` が 0 ならバイト `a` を、1 ならバイト `b` を `out` に出しましょう。",
  },
  why: {
    en: "Wherever two paths meet in a CPU, one of these picks the byte that goes on.",
    ja: "CPU の中でデータの通り道が合流するところには、必ずこれがあります。",
  },
});
