import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "selector",
  name: "SELECTOR",
  inputs: "s a b",
  outputs: "out",
  startSize: [7, 5],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ s, a, b }) => ({ out: s ? b : a }) },
});
