import { defineStage } from "../define.ts";

export default defineStage({
  id: "nand",
  name: "NAND",
  inputs: "a b",
  outputs: "out",
  startSize: [6, 5],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: 1 - (a & b) }) },
  task: {
    en: "Make `out` 0 when `a` and `b` are both 1, and 1 otherwise.",
    ja: "`a` と `b` が両方とも 1 のときだけ `out` を 0 に、それ以外は 1 にしましょう。",
  },
  why: {
    en: "Any logic at all can be made from this one gate, though seldom in the fewest cells.",
    ja:
      "このゲートさえあれば、どんな論理回路でも作れます。ただし、それが最小になることはめったにありません。",
  },
});
