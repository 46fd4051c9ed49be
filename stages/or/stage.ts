import { defineStage } from "../define.ts";

export default defineStage({
  id: "or",
  name: "OR",
  inputs: "a b",
  outputs: "out",
  startSize: [6, 5],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a | b }) },
  task: {
    en: "Make `out` 1 when `a` or `b` is 1, or both are.",
    ja: "`a` と `b` の少なくとも一方が 1 なら、`out` を 1 にしましょう。",
  },
  why: {
    en: "OR gathers signals from several places onto one wire.",
    ja: "あちこちから来る信号を、1 本の線にまとめるのが OR の役目です。",
  },
});
