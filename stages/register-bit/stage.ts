import { defineStage, tick } from "../define.ts";

export default defineStage({
  id: "register-bit",
  name: "REGISTER BIT",
  inputs: "d st clk",
  outputs: "q",
  startSize: [22, 12],
  behaviour: {
    kind: "clocked",
    next: (q, { d, st }) => st ? d : q,
    outputs: (q) => ({ q }),
    scripts: [[
      {},
      { d: 1 },
      { clk: 1 },
      { st: 1 },
      { clk: 0 },
      { clk: 1 },
      { d: 0 },
      { clk: 0 },
      { st: 0 },
      ...tick(),
      ...tick({ st: 1 }),
    ]],
  },
  task: {
    en:
      "When `clk` rises and `st` is 1, `q` takes the value of `d`. At all other times it holds, even if `st` changes while `clk` is 1. It starts at 0.",
    ja:
      "`clk` が上がる瞬間に `st` が 1 なら、`d` の値を `q` に取り込みましょう。それ以外のときは、`clk` が 1 の間に `st` が変わっても値を保ちます。最初は 0 です。",
  },
  why: {
    en: "The clock never stops, but most instructions leave most registers alone.",
    ja: "クロックは止まりませんが、ほとんどの命令は、ほとんどのレジスタを書き換えません。",
  },
});
