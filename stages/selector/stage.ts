import { defineStage } from "../define.ts";

export default defineStage({
  id: "selector",
  name: "SELECTOR",
  inputs: "s a b",
  outputs: "out",
  startSize: [7, 5],
  behaviour: { kind: "memoryless", outputs: ({ s, a, b }) => ({ out: s ? b : a }) },
  task: {
    en: "Pass `a` to `out` while `s` is 0, and `b` while `s` is 1.",
    ja: "`s` が 0 なら `a` を、1 なら `b` を `out` に出しましょう。",
  },
  why: {
    en: "An instruction chooses which values to work on. Selectors do the choosing.",
    ja: "どの値を使って計算するかは、命令によって変わります。それを選び分けるのがセレクターです。",
  },
});
