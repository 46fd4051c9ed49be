import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "swap",
  name: "SWAP",
  inputs: "s a b",
  outputs: "x y",
  startSize: [8, 7],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ s, a, b }) => s ? { x: b, y: a } : { x: a, y: b } },
});
