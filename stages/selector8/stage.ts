import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "selector8",
  name: "SELECTOR 8",
  inputs: "s a:8 b:8",
  outputs: "out:8",
  startSize: [22, 26],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ s, a, b }) => ({ out: s ? b : a }),
    examples: [{ s: 0, a: 42, b: 7 }, { s: 1, a: 42, b: 7 }, { s: 0, a: 255, b: 0 }, { s: 1, a: 255, b: 0 }, {
      s: 1,
      a: 85,
      b: 170,
    }],
  },
});
