import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "all-four",
  name: "ALL FOUR",
  inputs: "a b c d",
  outputs: "out",
  startSize: [7, 5],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ a, b, c, d }) => ({ out: a & b & c & d }) },
});
