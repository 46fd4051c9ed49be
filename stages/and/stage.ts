import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "and",
  name: "AND",
  inputs: "a b",
  outputs: "out",
  startSize: [5, 5],
  figures,
  ideas: ["parts"],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a & b }) },
});
