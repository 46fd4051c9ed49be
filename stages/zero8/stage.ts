import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "zero8",
  name: "IS ZERO",
  inputs: "a:8",
  outputs: "z",
  startSize: [8, 11],
  figures,
  behaviour: {
    kind: "memoryless",
    outputs: ({ a }) => ({ z: a === 0 ? 1 : 0 }),
    examples: [{ a: 1 }, { a: 8 }, { a: 42 }, { a: 128 }, { a: 255 }],
  },
});
