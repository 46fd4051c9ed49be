import { defineStage } from "../define.ts";

export default defineStage({
  id: "and",
  name: "AND",
  inputs: "a b",
  outputs: "out",
  startSize: [5, 5],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a & b }) },
  task: {
    en: "Make `out` 1 only when `a` and `b` are both 1.",
    ja: "`a` と `b` が両方とも 1 のときだけ、`out` を 1 にしましょう。",
  },
  why: {
    en: "AND lets one signal decide whether another gets through. A CPU is full of such gates.",
    ja: "ある信号を通すかどうかを、別の信号で決める。CPU のいたるところで使われるはたらきです。",
  },
});
