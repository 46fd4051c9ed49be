import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "or",
  name: "OR",
  inputs: "a b",
  outputs: "out",
  startSize: [6, 5],
  figures,
  ideas: ["undriven", "short"],
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ out: a | b }) },
});
