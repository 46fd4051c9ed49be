import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "neg8",
  name: "IS NEGATIVE",
  inputs: "a:8",
  outputs: "n",
  startSize: [6, 10],
  figures,
  ideas: ["buses"],
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ n: a >> 7 }),
    examples: [{ a: 1 }, { a: 127 }, { a: -128 }, { a: -42 }, { a: -1 }],
  },
});
