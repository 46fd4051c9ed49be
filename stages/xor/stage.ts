import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "xor",
  name: "XOR",
  inputs: "a b",
  outputs: "out",
  startSize: [7, 5],
  figures,
  ideas: ["crossing"],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a ^ b }) },
});
