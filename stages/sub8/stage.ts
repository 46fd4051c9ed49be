import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "sub8",
  name: "SUBTRACT 8",
  inputs: "a:8 b:8",
  outputs: "out:8",
  startSize: [40, 66],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ a, b }) => ({ out: a - b }),
    examples: [{ a: 5, b: 3 }, { a: 42, b: 42 }, { a: 16, b: 1 }, { a: 0, b: 1 }, { a: 3, b: 10 }],
  },
});
