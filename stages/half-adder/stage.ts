import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "half-adder",
  name: "HALF ADDER",
  inputs: "a b",
  outputs: "s c",
  startSize: [10, 8],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ a, b }) => ({ s: a ^ b, c: a & b }) },
});
