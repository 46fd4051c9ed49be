import { defineStage } from "../define.ts";
import figures from "./figures.ts";

export default defineStage({
  id: "switch",
  name: "SWITCH",
  inputs: "s in",
  outputs: "a b",
  startSize: [7, 5],
  figures,
  behaviour: { kind: "memoryless", outputs: ({ s, in: value }) => ({ a: s ? 0 : value, b: s ? value : 0 }) },
});
