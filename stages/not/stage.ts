import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "not",
  name: "NOT",
  inputs: "a",
  outputs: "out",
  startSize: [5, 3],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ a }) => ({ out: 1 - a }) },
});
