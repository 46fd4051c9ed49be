import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "full-adder",
  name: "FULL ADDER",
  inputs: "a b ci",
  outputs: "s co",
  startSize: [18, 11],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ a, b, ci }) => ({ s: a + b + ci & 1, co: a + b + ci >> 1 }) },
});
