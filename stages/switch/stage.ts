import { defineStage } from "../define.ts";

export default defineStage({
  id: "switch",
  name: "SWITCH",
  inputs: "s in",
  outputs: "a b",
  startSize: [7, 5],
  behaviour: { kind: "memoryless", outputs: ({ s, in: value }) => ({ a: s ? 0 : value, b: s ? value : 0 }) },
  task: {
    en: "Send `in` to `a` while `s` is 0, and to `b` while `s` is 1. The other output is 0.",
    ja: "`s` が 0 なら `in` を `a` へ、1 なら `b` へ送りましょう。選ばれなかった側は 0 にします。",
  },
  why: {
    en: "Memory has many words, and a write must reach just one. Switches steer it there.",
    ja:
      "メモリへの書き込みは、たくさんある場所のうち 1 か所だけに届かなければなりません。その行き先を切り替えます。",
  },
});
