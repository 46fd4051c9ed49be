import { defineStage } from "../define.ts";

export default defineStage({
  id: "dff",
  name: "FLIP-FLOP",
  inputs: "d clk",
  outputs: "q",
  startSize: [13, 8],
  behaviour: {
    kind: "clocked",
    next: (_, { d }) => d,
    outputs: (q) => ({ q }),
    scripts: [[{}, { d: 1 }, { clk: 1 }, { d: 0 }, { clk: 0 }, { clk: 1 }, { d: 1 }, { clk: 0 }, { clk: 1 }]],
  },
  task: {
    en:
      "At the moment that `clk` rises from 0 to 1, `q` takes the value of `d`. At all other times it holds. It starts at 0.",
    ja:
      "`clk` が 0 から 1 に上がる瞬間に、`d` の値を `q` に取り込みましょう。それ以外のときは値を保ちます。最初は 0 です。",
  },
  why: {
    en:
      "A CPU works out its next values from its present ones. Changing only on the clock's edge keeps the two apart.",
    ja:
      "CPU は、今の値から次の値を計算します。クロックが上がる瞬間にだけ更新すれば、新旧の値が混ざりません。",
  },
});
