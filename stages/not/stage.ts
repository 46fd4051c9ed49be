import { defineStage } from "../define.ts";

export default defineStage({
  id: "not",
  name: "NOT",
  inputs: "a",
  outputs: "out",
  startSize: [5, 3],
  behaviour: { kind: "memoryless", outputs: ({ a }) => ({ out: 1 - a }) },
  task: {
    en: "Make `out` the opposite of `a`: 1 when `a` is 0, and 0 when `a` is 1.",
    ja: "`a` の反対を `out` に出しましょう。`a` が 0 なら 1、`a` が 1 なら 0 です。",
  },
  why: {
    en: "Every decision in a computer has an “otherwise”. This is the smallest one.",
    ja:
      "コンピューターの判断には、いつも「そうでなければ」がついて回ります。そのいちばん小さな形がこれです。",
  },
});
