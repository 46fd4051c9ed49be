import { defineStage } from "../define.ts";

export default defineStage({
  id: "full-adder",
  name: "FULL ADDER",
  inputs: "a b ci",
  outputs: "s co",
  startSize: [18, 11],
  behaviour: { kind: "memoryless", outputs: ({ a, b, ci }) => ({ s: a + b + ci & 1, co: a + b + ci >> 1 }) },
  task: {
    en: "Add three bits: `a`, `b` and the carry in, `ci`. The low digit goes to `s`, and the carry to `co`.",
    ja:
      "`a`、`b` と、下の桁からの繰り上がり `ci` を足しましょう。和の下の桁を `s` に、繰り上がりを `co` に出します。",
  },
  why: {
    en:
      "This is one column of a long addition. Eight in a row add bytes, so each cell saved here is saved eight times.",
    ja:
      "筆算の 1 桁分にあたります。8 個並べればバイトの足し算になるので、ここで削った 1 マスは 8 倍になって返ってきます。",
  },
});
