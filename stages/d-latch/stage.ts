import { defineStage } from "../define.ts";

export default defineStage({
  id: "d-latch",
  name: "D LATCH",
  inputs: "d st",
  outputs: "q",
  startSize: [7, 6],
  behaviour: {
    kind: "latch",
    next: (q, { d, st }) => st ? d : q,
    outputs: (q) => ({ q }),
    scripts: [[{}, { d: 1 }, { st: 1 }, { st: 0 }, { d: 0 }, { st: 1 }, { d: 1 }, { d: 0 }, { st: 0 }, {
      d: 1,
    }]],
  },
  task: {
    en: "While `st` is 1, `q` follows `d`. While `st` is 0, `q` keeps its last value. It starts at 0.",
    ja: "`st` が 1 の間は `d` をそのまま `q` に出し、`st` が 0 の間は直前の値を保ちましょう。最初は 0 です。",
  },
  why: {
    en: "One wire says what to remember, and the other says when.",
    ja: "「何を」覚えるかと「いつ」覚えるかを、別々の線で指示できるようになります。",
  },
});
