import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "nand",
  name: "NAND",
  inputs: "a b",
  outputs: "out",
  startSize: [6, 5],
  figures,
  ideas: ["tied"],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: 1 - (a & b) }) },
});
