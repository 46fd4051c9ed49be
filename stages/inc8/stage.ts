import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "inc8",
  name: "INCREMENT 8",
  inputs: "a:8",
  outputs: "out:8",
  startSize: [26, 46],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ out: a + 1 }),
    examples: [{ a: 1 }, { a: 7 }, { a: 41 }, { a: 127 }, { a: 255 }],
  },
});
